"""What each of Monster Island's words means. Every number here comes from the rules."""

from collections.abc import Iterator

from webapp.games.monster_island.document import LOWEST_SCORE, SCORE_LABELS, STANDARD_POOL
from webapp.games.monster_island.rules import actions, terrain
from webapp.games.monster_island.rules.actions import ACTIONS, ADVANTAGE, Action
from webapp.games.monster_island.rules.attack import ACROSS_AIR_PENALTY, Advantage
from webapp.games.monster_island.rules.powers import FLYING_HEIGHT, Kind, Power
from webapp.games.monster_island.rules.profile import FORMULAS, SHOVE_INCHES
from webapp.games.monster_island.web.advice import GOOD_FOR
from webapp.i18n import _, cache_per_language, ngettext, pgettext
from webapp.i18n.formats import joined
from webapp.web.reference import Chapter, Entry, Reference


@cache_per_language()
def reference() -> Reference:
    """Return every word of the game, in chapters."""
    return Reference(
        "island_learning.words",
        (
            Chapter("attacks", _("Attacks"), tuple(_attacks())),
            Chapter("other-moves", _("Other moves"), tuple(_other_moves())),
            Chapter("powers", _("Powers"), tuple(map(_power, Kind))),
            Chapter("conditions", _("Conditions"), tuple(_conditions())),
            Chapter("terrain", _("Terrain"), tuple(_terrain())),
            Chapter("numbers", _("Your monster’s numbers"), (*_attributes(), *_derived())),
            Chapter("rolls", _("Dice"), tuple(_rolls())),
        ),
    )


def _attacks() -> Iterator[Entry]:
    run_up, back = actions.RAM_RUN_UP_INCHES, actions.KNOCK_BACK_PENALTY
    how_far = _("It goes this many inches: {sum}, rounded up.", sum=SHOVE_INCHES.in_general)
    yield _attack(Action.STRIKE, _("A punch, bite or tail swipe."), see=("to-hit", "damage"))
    yield _attack(
        Action.GRAB,
        _("Hold a foe tight, so that it can’t get away."),
        _("Squeeze it or toss it at once. On a later turn, you can throw it at another monster."),
        _("All that it can do is try to break free. Letting go costs you nothing."),
        see=("squeeze", "toss", "escape"),
        also=("held-by", "let-go"),
    )
    yield Entry(
        "squeeze",
        _("Squeeze"),
        _("Hurt the monster that you hold, and keep holding it."),
        (_("No roll to hit."), _("Roll your Damage dice.")),
        see=("grab",),
    )
    yield Entry(
        "toss",
        _("Toss"),
        _("Fling the monster that you hold. It is hurt, and knocked down."),
        (_("No roll to hit."), _("Roll your Damage dice."), how_far),
        see=("grab", "down"),
    )
    yield _attack(Action.PILEDRIVER, _("Slam a foe into the ground, head first."), see=("down",))
    yield _attack(
        Action.RAM,
        _("Take a run-up, and crash into a foe."),
        _("Run or fly at least {inches} inches first.", inches=run_up),
    )
    yield _attack(
        Action.SHOVE, _("Push a foe over. Is there lava behind it?"), how_far, see=("down",)
    )
    yield _attack(Action.TRIP, _("Sweep a foe off its feet."), see=("down",))
    yield _attack(
        Action.THROW,
        _("Hurl a tree, a boulder or a beaten monster."),
        _("Picking it up is free."),
        _("If you throw the monster that you hold, a hit hurts both and knocks both down."),
        see=("range",),
        also=("hurl", "tree", "boulder"),
    )
    yield Entry(
        Action.BLOCK,
        Action.BLOCK.label,
        _("Stop a hit before it hurts you."),
        (
            _(
                "Roll {dice} dice and add your Reflexes and {bonus} more. "
                "You must beat the attacker’s total.",
                dice=actions.TO_HIT_DICE,
                bonus=ACTIONS[Action.BLOCK].modifier,
            ),
            _("You can block once a turn. It uses up an attack, so you must have one left."),
            _(
                "Block something that was thrown, and you may knock it back, at −{penalty} to hit.",
                penalty=back,
            ),
        ),
        also=("knock-back", "drop", "take-hit"),
    )


def _attack(
    action: Action, gist: str, *more: str, see: tuple[str, ...] = (), also: tuple[str, ...] = ()
) -> Entry:
    return Entry(action, action.label, gist, (*_facts_of(action), *more), see, also)


def _facts_of(action: Action) -> Iterator[str]:
    rule, reach = ACTIONS[action], actions.REACH_INCHES
    if rule.ranged:
        yield _("It works from far away.")
    else:
        yield ngettext("Get within {count} inch.", "Get within {count} inches.", reach)
    if rule.modifier:
        yield _("It is harder to land: −{penalty} to hit.", penalty=-rule.modifier)
    if extra := rule.dice_over_strength:
        yield ngettext(
            "Roll your Damage dice, and {count} more die.",
            "Roll your Damage dice, and {count} more dice.",
            extra,
        )
    elif extra is not None:
        yield _("Roll your Damage dice.")
    elif rule.physical:
        yield _("It does no damage.")
    if rule.knocks_down:
        yield _("It knocks the foe down.")
    if not rule.physical:
        yield _("It can’t be blocked.")


def _other_moves() -> Iterator[Entry]:
    yield Entry("dash", _("Move double"), _("Go twice as far, and don’t attack."), see=("move",))
    yield Entry(
        "stand",
        _("Stand up"),
        _("Get back on your feet."),
        (_("It costs your move or your attack. You choose."),),
        see=("down",),
    )
    yield Entry(
        "escape",
        _("Break free"),
        _("Use your attack to get out of a grab or a trap."),
        (
            _("In a grab, you both roll your Damage dice. You must roll more."),
            _("In a trap, roll your Damage or Blast dice. It all adds up until the trap breaks."),
        ),
        see=("grab", "entangled"),
        also=("tear",),
    )
    yield Entry(
        "rest",
        _("Rest"),
        _("Do nothing for a turn, and get some Life back."),
        (_("You get as much as your Health."), _("You can’t rest while you are dazed or held.")),
        also=("activity",),
    )
    yield Entry(
        "show-off",
        _("Show off"),
        _("Roar for a whole turn, to scare your foes."),
        (_("Your next attack gets +{bonus} to hit.", bonus=ADVANTAGE),),
        also=("showed-off",),
    )
    yield Entry(
        "talk",
        _("Talk"),
        _("Spend a turn on making friends, to fight as a team."),
        (
            _(
                "All who talked roll {dice} dice and add their Mind. "
                "Those who get {target} or more team up.",
                dice=actions.ALLIANCE_DICE,
                target=actions.ALLIANCE_TARGET,
            ),
        ),
        see=("offended",),
    )
    yield Entry("wait", _("Wait"), _("Let another monster go before you, in this turn."))
    yield Entry(
        "end",
        _("End my go"),
        _("Stop here. If you haven’t attacked, you can still block."),
        see=("block",),
    )


def _power(kind: Kind) -> Entry:
    rule, first = kind.rule, Power.as_bought(kind)
    if rule.has_levels:
        costs = ngettext(
            "Each level costs {count} point.", "Each level costs {count} points.", rule.cost
        )
        details = [costs, _("At level 1: {effect}.", effect=first.effect)]
    else:
        details = [ngettext("It costs {count} point.", "It costs {count} points.", rule.cost)]
    if kind in actions.POWERED_ACTIONS.values():
        details += _facts_of(Action(kind.value))
    if rule.movement:
        details.append(rule.movement.note)
    more, see, also = _more_on(kind)
    also += (f"go-{kind}",) if rule.movement else ()
    return Entry(kind, rule.label, rule.pitch, (*details, *more), see, also)


def _more_on(kind: Kind) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    """What else there is to say of a power, the entries to read next, and its other keys."""
    match kind:
        case Kind.BLAST:
            return (), ("range", "recharging"), ()
        case Kind.ENTANGLE:
            return (), ("range", "entangled"), ()
        case Kind.ARMOR:
            return (), ("toughness",), ()
        case Kind.RUNNING:
            return (), ("move",), ()
        case Kind.ABSORPTION:
            return (_("You can store as many dice as your level."),), (), ("charge",)
        case Kind.IMMUNITY:
            return (_("Pick something narrow, like lava. Nobody is immune to punches."),), (), ()
        case Kind.SWIMMING:
            return (_("Swimmers can still drown."),), ("ocean",), ()
        case Kind.FLYING:
            reach = _(
                "Only flyers, shots and leaps of {inches} inches can reach you.",
                inches=FLYING_HEIGHT,
            )
            return (reach, _("Taking off and landing are free.")), (), ("take-off", "land")
        case _:
            return (), (), ()


def _conditions() -> Iterator[Entry]:
    easy = _("Attacks on you get +{bonus} to hit.", bonus=ADVANTAGE)
    yield Entry(
        "dazed",
        _("Dazed"),
        _("You see stars, and miss a turn."),
        (easy, _("If you are flying, you crash, but that doesn’t hurt.")),
        see=("daze",),
    )
    yield Entry("down", _("Down"), _("You have been knocked over."), (easy,), see=("stand",))
    yield Entry(
        "entangled",
        _("Entangled"),
        _("You are in a trap, and can’t move or attack."),
        (easy, _("Hits on you damage the trap too.")),
        see=("escape",),
        also=("trap",),
    )
    yield Entry(
        "recharging", _("Recharging"), _("After a Blast, wait a turn for the next."), see=("blast",)
    )
    yield Entry(
        "celebrating",
        _("Celebrating"),
        _("When you beat a monster, your team cheers for a whole turn."),
    )
    yield Entry(
        "offended",
        _("Offended"),
        _("The talk went badly. Next turn, you must go for those who talked."),
        see=("talk",),
    )
    yield Entry(
        "power-up",
        _("Power-up"),
        _("A little help, to make a fight fair."),
        (_("It adds to your Life, your rolls to hit or your damage, in this fight only."),),
    )
    yield Entry(
        "out", pgettext("condition", "Out"), _("With no Life left, you are out of this fight.")
    )


def _terrain() -> Iterator[Entry]:
    gists = {
        "geyser": _("Boiling water may shoot up under you."),
        "lava": _("Red-hot rock. Keep out!"),
        "ocean": _("Deep water. Don’t stay under for long."),
        "quicksand": _("Step in, and you are stuck."),
        "swamp": _("Sticky mud slows you down."),
    }
    easy = _("Attacks on you get +{bonus} to hit.", bonus=ADVANTAGE)
    for label, rule in terrain.TERRAIN.items():
        key = label.lower()
        if key == Advantage.QUICKSAND:
            yield Entry(key, label, gists[key], (rule, easy), also=("pull-free",))
        else:
            yield Entry(key, label, gists[key], (rule,))


def _attributes() -> Iterator[Entry]:
    yield Entry(
        "points",
        _("Points"),
        _("You spend them on attributes and powers."),
        (
            _(
                "Most games use {points}. "
                "Any number will do, if everyone in the fight has the same.",
                points=STANDARD_POOL,
            ),
            _("Every attribute needs at least {lowest}.", lowest=LOWEST_SCORE),
        ),
    )
    for key, good_for in GOOD_FOR.items():
        helped = [name for name, each in FORMULAS.items() if each.label and key in each.scores]
        rolls = {"reflexes": ("to-hit",), "mind": ("initiative",)}.get(key, ())
        yield Entry(key, SCORE_LABELS[key], good_for, see=(*rolls, *helped))


def _derived() -> Iterator[Entry]:
    for key, formula in FORMULAS.items():
        if formula.label:
            rounding = (_("Halves round up."),) if formula.halved else ()
            also = {"damage_dice": ("damage",), "move": ("walking", "go-walking")}.get(key, ())
            details = (formula.in_general, *rounding)
            yield Entry(key, formula.label, formula.meaning, details, formula.scores, also)


def _rolls() -> Iterator[Entry]:
    yield Entry(
        "initiative",
        _("Who goes first?"),
        ngettext(
            "Every turn, roll {count} die and add your Mind. The highest goes first.",
            "Every turn, roll {count} dice and add your Mind. The highest goes first.",
            actions.INITIATIVE_DICE,
        ),
        (_("In a tie, the higher Mind goes first. If that ties too, both go at once."),),
        see=("mind",),
    )
    yield Entry(
        "to-hit",
        _("To hit"),
        _(
            "Roll {dice} dice and add your Reflexes. Reach the foe’s Evade, and you hit.",
            dice=actions.TO_HIT_DICE,
        ),
        (
            _(
                "Add {bonus} for each of these: {advantages}.",
                bonus=ADVANTAGE,
                advantages=joined((each.label for each in Advantage), " · "),
            ),
        ),
        see=("evade", "range", "damage"),
    )
    yield Entry(
        "range",
        _("Range"),
        _("The further away a foe is, the harder it is to hit."),
        (
            _(
                "The first {inches} inches are free. Take 1 off your roll for each {inches} more.",
                inches=actions.RANGE_BAND_INCHES,
            ),
            _("Take off {penalty} more if only one of you is flying.", penalty=ACROSS_AIR_PENALTY),
        ),
    )
