"""Attacks in a fight: what is offered, aiming, the roll to hit, Blocks, and what a hit does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from webapp.core.fight.maps import Act
from webapp.core.fight.questions import (
    Answers,
    Choice,
    Distance,
    Option,
    Question,
    YesNo,
    why_none,
)
from webapp.core.fight.referee import ALONE
from webapp.core.fight.view import Offer
from webapp.core.likelihood import Forecast
from webapp.games.monster_island.fight import (
    allowed,
    approach,
    harm,
    journeys,
    map_attacks,
    movement,
    positions,
)
from webapp.games.monster_island.fight.approach import Approach
from webapp.games.monster_island.fight.state import (
    MISSILES,
    Brawl,
    Brawler,
    Ground,
    Hit,
    Mishap,
    Setback,
)
from webapp.games.monster_island.rules.actions import (
    RANGE_BAND_INCHES,
    SIDES,
    TO_HIT_DICE,
    Action,
    Maneuver,
)
from webapp.games.monster_island.rules.attack import Advantage, Attack, to_hit_sum
from webapp.games.monster_island.rules.islands import BOULDER, GEYSER, TREE
from webapp.games.monster_island.rules.odds import at_least, chances, damage_chances, works
from webapp.games.monster_island.rules.powers import LEAPING
from webapp.i18n import _, lazy, lazy_pgettext

SQUEEZE, TOSS, _JUST_HOLD = "squeeze", "toss", "hold"  # what may follow a grab
_WILD_MISS = 5  # short by this much, and the announcer laughs
_RARE = (Action.SHOVE, Action.TRIP)
_SENDS_FLYING = (Action.GRAB, Action.SHOVE)

_INCHES = Distance("inches", lazy("How many inches away?"), RANGE_BAND_INCHES, most=200)
_BEHIND = YesNo("behind", lazy("From behind? Just walking round doesn't count."))
_SURPRISE = YesNo("surprise", lazy("By surprise, popping up from a tunnel or water?"))
_THEN = Choice(
    "then",
    lazy("And then?"),
    (
        Option(SQUEEZE, lazy_pgettext("after a grab", "Squeeze"), lazy("Hurt it and hold on.")),
        Option(TOSS, lazy_pgettext("after a grab", "Toss"), lazy("Hurt it and knock it down.")),
        Option(_JUST_HOLD, lazy("Just hold")),
    ),
)
_LANDINGS = (*movement.PLACES, Option(GEYSER, lazy("A geyser")))
_LANDS = Choice("lands", lazy("Where does it land?"), _LANDINGS, rare=True)
_THINGS = (Option(BOULDER, lazy("A boulder")), Option(TREE, lazy("A tree")))
# Gives an attack's odds, or else why it can't reach.
_Aim = Callable[[Brawl, Brawler, Brawler, Maneuver, Answers], tuple[str, str]]

# Choosing an attack


def attack_offers(fight: Brawl, me: Brawler) -> Iterator[Offer]:
    """Offer each attack that it has, those up close first."""
    maneuvers, others = fight.contenders[me.seat].maneuvers.values(), fight.others(me)
    for maneuver in sorted(maneuvers, key=lambda each: each.rule.ranged):
        if maneuver.action is not Action.BLOCK:
            yield attack_offer(fight, me, maneuver, others)


def attack_offer(
    fight: Brawl, me: Brawler, maneuver: Maneuver, others: Sequence[Brawler], hurls: bool = False
) -> Offer:
    """Offer one attack on any of these. So that no hasty tap betrays an ally, it needs a foe."""
    offer = partial(
        Offer,
        maneuver.key,
        maneuver.label,
        group=_("From afar") if maneuver.rule.ranged else _("Up close"),
        note=maneuver.result,
        rare=(maneuver.action in _RARE and not fight.state.scene) or bool(allowed.why_not_free(me)),
    )
    if why_not := allowed.why_not_attack(fight, me, maneuver):
        return offer(why_not=why_not)
    foes = {each.seat for each in fight.foes(me)}
    if fight.state.scene:
        others = sorted(others, key=partial(positions.gap, me))
    aim = partial(_aim_on_map, hurls=hurls) if fight.state.scene else _aim_at_table
    hostile = [_target(fight, me, each, maneuver, aim) for each in others if each.seat in foes]
    if why_not := why_none(hostile) if hostile else _("There is no foe to aim at."):
        # A map shows why each foe is out of reach, when that foe is tapped.
        whom = (Choice("target", _("At whom?"), tuple(hostile)),) if fight.state.scene else ()
        return offer(why_not=why_not, questions=whom)
    friendly = [
        _target(fight, me, each, maneuver, aim, is_ally=True)
        for each in others
        if each.seat not in foes
    ]
    usual = next(option for option in hostile if not option.why_not)
    return offer(
        odds=usual.note if len(others) == 1 else _against(usual),
        odds_with=lambda answers: aim(fight, me, _target_in(fight, answers), maneuver, answers)[0],
        questions=(
            Choice("target", _("At whom?"), (*hostile, *friendly)),
            *(
                _map_details(fight, me, maneuver, hostile + friendly)
                if fight.state.scene
                else _details(fight, me, maneuver)
            ),
        ),
    )


def _target(
    fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver, aim: _Aim, is_ally: bool = False
) -> Option:
    why_not = allowed.why_not_target(fight, me, foe, maneuver)
    odds, why_not = ("", why_not) if why_not else aim(fight, me, foe, maneuver, {})
    name = fight.name(foe.seat)
    label = _("{name} (your ally)", name=name) if is_ally else name
    return Option(str(foe.seat), label, odds, why_not, foe.seat)


def _against(target: Option) -> Forecast:
    """A target's odds, with its name."""
    odds = target.note
    assert isinstance(odds, Forecast)
    aside = f"{target.label}: {odds.aside}" if odds.aside else target.label
    return Forecast(f"{target.label}: {odds}", odds.chance, aside)


def _aim_at_table(
    fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver, answers: Answers
) -> tuple[str, str]:
    return _odds(fight, me, foe, maneuver, answers), ""


def _aim_on_map(
    fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver, answers: Answers, hurls: bool
) -> tuple[str, str]:
    way = Approach(me.place) if hurls else approach.approach(fight, me, foe, maneuver)
    if way is None:
        return "", approach.why_not(fight, me, foe, maneuver)
    bearings = approach.bearings(fight, me, foe, way)
    odds = _odds(fight, me, foe, maneuver, {**answers, **bearings})
    if warnings := "; ".join(map_attacks.warnings(fight, me, foe, maneuver, way)):
        return Forecast(f"{odds}; {warnings}", odds.chance, warnings), ""
    return odds, ""


def _map_details(
    fight: Brawl, me: Brawler, maneuver: Maneuver, targets: Sequence[Option]
) -> Iterator[Question]:
    if maneuver.action is Action.GRAB:
        yield _THEN
        seats = (int(each.value) for each in targets if not each.why_not)
        yield landing_question(fight, me, [fight.state.seats[seat] for seat in seats])


def landing_question(fight: Brawl, me: Brawler, foes: Sequence[Brawler]) -> Question:
    """Ask where a toss of any of these ends."""
    return map_attacks.landing_question(fight, me, foes) if fight.state.scene else _LANDS


def _details(fight: Brawl, me: Brawler, maneuver: Maneuver) -> Iterator[Question]:
    if maneuver.rule.ranged:
        yield _INCHES
    if maneuver.action is Action.GRAB:
        yield _THEN
    yield _BEHIND
    if maneuver.action is not Action.RAM and allowed.way_to_surface(fight, me):
        yield _SURPRISE
    if maneuver.action in _SENDS_FLYING:
        yield _LANDS
    if maneuver.action is Action.THROW:
        beaten = [each.seat for each in fight.state.seats if each.beaten and not each.gone]
        bodies = [Option(str(seat), fight.name(seat), seat=seat) for seat in beaten]
        yield Choice("missile", _("What do you throw?"), (*_THINGS, *bodies), rare=not beaten)


def _odds(
    fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver, answers: Answers
) -> Forecast:
    if answers.get("then") == _JUST_HOLD:
        maneuver = replace(maneuver, dice=0)
    odds = chances(_aim(fight, me, foe, maneuver, answers), foe.life)
    needs_no_harm = maneuver.action is Action.GRAB or maneuver.rule.knocks_down
    return Forecast(odds.line, odds.hit) if needs_no_harm else odds.line


# Aiming


def advantages(
    me: Brawler, foe: Brawler, behind: bool = False, surprise: bool = False
) -> frozenset[Advantage]:
    """Return all that makes this foe easier to hit."""
    found = []
    if behind:
        found.append(Advantage.BEHIND)
    if surprise or me.go.surfaced:
        found.append(Advantage.SURPRISE)
    if me.showed_off:
        found.append(Advantage.SHOWED_OFF)
    if foe.dazed:
        found.append(Advantage.DAZED)
    if foe.down:
        found.append(Advantage.DOWN)
    if foe.trap:
        found.append(Advantage.ENTANGLED)
    if foe.ground is Ground.QUICKSAND:
        found.append(Advantage.QUICKSAND)
    return frozenset(found)


def boost(fight: Brawl, me: Brawler, maneuver: Maneuver) -> int:
    """Return the dice that Absorption has stored up for this kind of attack."""
    if not me.charges:
        return 0
    return sum(me.charges[index] for index in fight.contenders[me.seat].feeders(maneuver))


def needed(fight: Brawl, me: Brawler, maneuver: Maneuver, answers: Answers) -> int:
    """Return the least that the dice must show, for an attack that is on offer to hit."""
    foe = _target_in(fight, answers)
    if fight.state.scene and (way := approach.approach(fight, me, foe, maneuver)):
        answers = {**answers, **approach.bearings(fight, me, foe, way)}
    return _aim(fight, me, foe, maneuver, answers).needs


def _target_in(fight: Brawl, answers: Answers) -> Brawler:
    return fight.state.seats[int(answers["target"])]


def _aim(fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver, answers: Answers) -> Attack:
    return Attack(
        fight.contenders[me.seat],
        fight.contenders[foe.seat],
        maneuver,
        float(answers.get("inches", 0)),
        me.flying != foe.flying,
        advantages(me, foe, bool(answers.get("behind")), _surprises(foe, maneuver, answers)),
        0 if answers.get("then") == _JUST_HOLD else boost(fight, me, maneuver),
    )


def _aim_back(fight: Brawl, hit: Hit) -> Attack:
    me, foe = fight.state.seats[hit.target], fight.state.seats[hit.attacker]
    throw = fight.contenders[me.seat].maneuvers[Action.THROW]
    return replace(_aim(fight, me, foe, throw, {"inches": hit.inches}), knocks_back=True)


def _surprises(foe: Brawler, maneuver: Maneuver, answers: Answers) -> bool:
    """One that spends its move on surfacing cannot also get up to a flyer."""
    return bool(answers.get("surprise")) and (maneuver.rule.ranged or not foe.flying)


# Making an attack


def attack(
    fight: Brawl, me: Brawler, maneuver: Maneuver, answers: Answers, hurled: int | None = None
) -> None:
    """Make an attack. If it hits one who could block, it waits for that answer."""
    foe, action = _target_in(fight, answers), maneuver.action
    if not fight.state.scene:
        _close_in(fight, me, foe, maneuver, answers)
    elif map_attacks.close_in(fight, me, foe, maneuver, answers, hurled is not None):
        answers = {**answers, **approach.bearings(fight, me, foe, Approach(me.place))}
    else:
        return
    aimed = _aim(fight, me, foe, maneuver, answers)
    spend_attack(me)
    hit = Hit(me.seat, foe.seat, maneuver.key, 0, aimed.damage_dice, aimed.inches)
    if action is Action.BLAST:
        me.blasted_in = fight.state.round
    elif action is Action.THROW and fight.state.scene:
        map_attacks.pick_up(fight, me, hit, hurled)
    elif action is Action.THROW:
        thing = str(answers.get("missile", "boulder") if hurled is None else hurled)
        hit.hurled, hit.missile = hurled, MISSILES.get(thing) or fight.name(int(thing))
    elif action in _SENDS_FLYING:
        hit.then = str(answers.get("then", SQUEEZE))
        hit.lands = str(answers.get("lands", Ground.OPEN))
    _roll_to_hit(fight, hit, aimed)


def spend_attack(me: Brawler) -> None:
    """Use one head's attack. The last one ends its go."""
    go = me.go
    go.attacks -= 1
    go.begun = go.attacked = True
    go.done = not go.attacks


def spend_boost(fight: Brawl, me: Brawler, maneuver: Maneuver, dice: int) -> None:
    """Empty the Absorptions that feed an attack, if they gave it any dice."""
    if dice:
        for index in fight.contenders[me.seat].feeders(maneuver):
            me.charges[index] = 0
        fight.say("boosted", me.seat, dice=dice)


def turn_on(fight: Brawl, me: Brawler, foe: Brawler) -> None:
    """Put one who attacks an ally off its team."""
    if me.side != ALONE and fight.are_allies(me.seat, foe.seat):
        me.side = ALONE
        fight.say("betrayal", me.seat, foe=fight.name(foe.seat))


def _close_in(
    fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver, answers: Answers
) -> None:
    """Do whatever the attack plainly needs first, so that the table need not spell it out."""
    if me.down:
        movement.stand(fight, me, {})
    if _surprises(foe, maneuver, answers) and (form := allowed.way_to_surface(fight, me)):
        movement.travel(fight, me, form)
    if maneuver.rule.ranged:
        return
    if maneuver.action is Action.RAM and not me.go.travelled:
        forms = allowed.ram_forms(fight, me)
        movement.travel(fight, me, forms[-1] if me.flying or foe.flying else forms[0])
    if me.flying and not foe.flying:
        movement.land(fight, me, {})
    elif foe.flying and not me.flying:
        if not allowed.why_not_take_off(fight, me):
            movement.take_off(fight, me, {})
        elif not me.go.travelled:
            movement.move(fight, me, {"how": LEAPING})


def _roll_to_hit(fight: Brawl, hit: Hit, aimed: Attack) -> None:
    me, foe = fight.state.seats[hit.attacker], fight.state.seats[hit.target]
    turn_on(fight, me, foe)
    spend_boost(fight, me, aimed.maneuver, aimed.boost)
    me.showed_off = me.go.surfaced = False
    rolled = fight.roll(me.seat, TO_HIT_DICE, SIDES, "to-hit")
    hit.total = rolled + aimed.modifier
    short = aimed.target.profile.evade - hit.total
    if fight.log:
        action, names = aimed.maneuver.action, {"foe": aimed.target.name}
        if hit.missile:
            names["missile"] = fight.missile_name(hit)
        elif not aimed.maneuver.rule.physical:
            names["power"] = aimed.maneuver.name or action.label
        key = "knock-back" if aimed.knocks_back else action.value
        windup = fight.log.pick(key, me=aimed.attacker.name, **names)
        fight.say(
            _verdict(short), me.seat, to_hit_sum(aimed, rolled), windup=windup, foe=names["foe"]
        )
        map_attacks.show(fight, hit, aimed.maneuver, short > 0)
    if hit.missile and fight.state.scene:
        journeys.send_missile(fight, hit)
    if short > 0:
        return
    if (
        aimed.maneuver.rule.physical
        and allowed.can_block(fight, foe)
        and block_needs(fight, hit) <= TO_HIT_DICE * SIDES
    ):
        fight.state.hit = hit
    else:
        _land(fight, hit)


def _verdict(short: int) -> str:
    if short <= 1:
        return "near-miss" if short == 1 else "hit"
    return "wild-miss" if short >= _WILD_MISS else "miss"


# Answering a hit


def reply_offers(fight: Brawl, hit: Hit) -> Iterator[Offer]:
    """Offer to block a hit, or to knock a blocked missile back."""
    me = fight.state.chooser
    if hit.blocked:
        odds = chances(_aim_back(fight, hit), fight.state.seats[hit.attacker].life).line
        yield Offer("knock-back", _("Knock it back!"), note=_("It's a free attack."), odds=odds)
        yield Offer("drop", _("Let it drop"))
        return
    odds = works(at_least(TO_HIT_DICE, block_needs(fight, hit)))
    cost = _("You have an attack to spare.") if me.go.done else _("It uses up an attack of yours.")
    yield Offer("block", _("Block!"), note=cost, odds=odds)
    dice = 0 if hit.then == _JUST_HOLD else hit.dice
    bonus = fight.state.seats[hit.attacker].handicap.damage
    damage = damage_chances(fight.contenders[me.seat], dice, me.life, not me.dazed, bonus=bonus)
    yield Offer("take-hit", _("Take the hit"), odds=damage.damage_line)


def block_needs(fight: Brawl, hit: Hit) -> int:
    """Return the least that the blocker's dice must show: a Block has to exceed the attack."""
    return hit.total + 1 - fight.contenders[hit.target].maneuvers[Action.BLOCK].to_hit


def block(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Spend an attack on trying to stop the hit."""
    hit = _answered(fight)
    me.go.attacks -= 1
    me.go.blocked = True
    rolled = fight.roll(me.seat, TO_HIT_DICE, SIDES, "to-block")
    bonus = fight.contenders[me.seat].maneuvers[Action.BLOCK].to_hit
    blocked = rolled >= block_needs(fight, hit)
    news = "blocked" if blocked else "block-failed"
    fight.say(news, me.seat, rolled=rolled, bonus=bonus, total=rolled + bonus, against=hit.total)
    fight.show(Act.BLOCK, me, missed=not blocked)
    if not blocked:
        _land(fight, hit)
    elif hit.maneuver == Action.THROW and hit.hurled is None:
        hit.blocked, fight.state.hit = True, hit


def take_hit(fight: Brawl, _me: Brawler, _answers: Answers) -> None:
    """Let the hit land."""
    _land(fight, _answered(fight))


def knock_back(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Send a blocked missile back at its thrower."""
    hit = _answered(fight)
    aimed = _aim_back(fight, hit)
    back = Hit(me.seat, hit.attacker, Action.THROW, 0, aimed.damage_dice, hit.inches)
    back.missile, back.missile_at = hit.missile, hit.missile_at
    _roll_to_hit(fight, back, aimed)


def drop(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Let a blocked missile fall."""
    _answered(fight)
    fight.say("dropped", me.seat)


def review_hit(fight: Brawl, hit: Hit) -> None:
    """Call a waiting hit off, or let it land, where the table has left nothing to choose."""
    if any(map(fight.is_out, pair := (hit.attacker, hit.target))) or fight.are_allies(*pair):
        _answered(fight)
    elif not hit.blocked and not allowed.can_block(fight, fight.state.chooser):
        _land(fight, _answered(fight))


def _answered(fight: Brawl) -> Hit:
    hit, fight.state.hit = fight.state.hit, None
    assert hit
    return hit


# What a hit does


def follow_grab(fight: Brawl, me: Brawler, foe: Brawler, then: str, dice: int, lands: str) -> None:
    """Toss a monster that it has caught, or hold it and maybe squeeze."""
    if then == TOSS and fight.state.scene:
        harm.set_free(fight, foe)
        has_flown = journeys.toss(fight, me, foe, lands)
        _damage(fight, me, [foe], dice)
        harm.inflict(fight, Setback(Mishap.DOWN, foe.seat, me.seat))
        if has_flown:
            journeys.touch_down(fight, foe, me.seat)
        return
    if then == TOSS:
        harm.set_free(fight, foe)
        inches = fight.contenders[me.seat].profile.shove_inches
        fight.say_how_far("toss", me, inches, foe=fight.name(foe.seat))
        _damage(fight, me, [foe], dice)
        _send_flying(fight, me, foe, lands)
        return
    if me.holds != foe.seat:
        harm.inflict(fight, Setback(Mishap.HELD, foe.seat, me.seat))
    if then == SQUEEZE:
        fight.say("squeeze", me.seat, foe=fight.name(foe.seat))
        _damage(fight, me, [foe], dice)


def _land(fight: Brawl, hit: Hit) -> None:
    seats, numbers = fight.state.seats, fight.contenders[hit.attacker]
    me, foe, maneuver = seats[hit.attacker], seats[hit.target], numbers.maneuvers[hit.maneuver]
    if maneuver.action is Action.GRAB:
        follow_grab(fight, me, foe, hit.then, hit.dice, hit.lands)
    elif maneuver.rule.traps:
        strength = fight.roll(me.seat, maneuver.dice, SIDES, "trap-strength")
        harm.inflict(fight, Setback(Mishap.TRAPPED, foe.seat, me.seat, strength))
    elif maneuver.action is Action.SHOVE and fight.state.scene:
        journeys.shove(fight, me, foe)
    elif maneuver.action is Action.SHOVE:
        fight.say_how_far("pushed", foe, numbers.profile.shove_inches)
        _send_flying(fight, me, foe, hit.lands)
    else:
        victims = (
            [foe] if hit.hurled is None or seats[hit.hurled].gone else [foe, seats[hit.hurled]]
        )
        if maneuver.action is not Action.TRIP:
            _damage(fight, me, victims, hit.dice, maneuver.element)
        if maneuver.rule.knocks_down or hit.hurled is not None:
            for victim in victims:
                harm.inflict(fight, Setback(Mishap.DOWN, victim.seat, me.seat))


def _damage(
    fight: Brawl, me: Brawler, victims: list[Brawler], dice: int, element: str = ""
) -> None:
    damage, bonus = fight.roll(me.seat, dice, SIDES, "damage"), me.handicap.damage if dice else 0
    for victim in victims:
        harm.hurt(fight, victim, damage, me.seat, element, bonus=bonus)
        if victim.trap:
            harm.tear_trap(fight, victim, damage + bonus)


def _send_flying(fight: Brawl, me: Brawler, foe: Brawler, lands: str) -> None:
    harm.set_free(fight, foe)
    harm.inflict(fight, Setback(Mishap.DOWN, foe.seat, me.seat))
    if foe.life > 0:
        movement.arrive(fight, foe, lands, me.seat)
