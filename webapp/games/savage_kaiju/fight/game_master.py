"""What the game master may do at any turn: fill the field, deal damage, and let time pass."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import starmap

from webapp.core.fight.questions import Answers, Choice, Number, Option, Question, Text, YesNo
from webapp.core.fight.referee import ALONE
from webapp.core.fight.view import Offer
from webapp.errors import refused_as
from webapp.games.savage_kaiju.document import TINY
from webapp.games.savage_kaiju.fight import props, recovery
from webapp.games.savage_kaiju.fight.arena import GAME_MASTER, NAMELESS, SUGGESTED_NAME, Arena
from webapp.games.savage_kaiju.fight.props import PROP_LIMIT
from webapp.games.savage_kaiju.fight.state import ARMY, Hit
from webapp.games.savage_kaiju.rules.army import PRESETS, SmallFoe, Weapon
from webapp.games.savage_kaiju.rules.attacks import ELEMENTS, EXTRAS_DIE
from webapp.games.savage_kaiju.rules.damage import Damage, read_loose_damage
from webapp.games.savage_kaiju.rules.entries import (
    EFFECT_LIMIT,
    EFFECTS,
    TOUGHNESS_LIMIT,
    WOUND_LIMIT,
    Building,
)
from webapp.games.savage_kaiju.rules.profile import BASE, BIGGEST
from webapp.games.savage_kaiju.rules.traits import SIDES, label_of
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import _, lazy, lazy_pgettext

SCENE_SETTING = ("add-army", "add-foe", "add-building")

_DICE = tuple(Option(str(sides), f"d{sides}") for sides in SIDES)
_ELEMENTS = (
    Option("none", lazy_pgettext("element", "None")),
    *(Option(each, worded("options", each.capitalize())) for each in ELEMENTS),
)
_DAMAGE, _AP = (
    Text("damage", lazy("Damage"), "4d10"),
    Number("ap", lazy("AP"), 0, 0, TOUGHNESS_LIMIT),
)
_ELEMENT = Choice("element", lazy("Its element"), _ELEMENTS, rare=True)
_WAYS = (
    Option("shooting", label_of("shooting")),
    Option("fighting", label_of("fighting")),
    Option("none", lazy("Nothing")),
)
_FOE_QUESTIONS = (
    Number("size", EFFECTS["size"], 7, TINY, BIGGEST),
    Number("toughness", lazy("Toughness, without its Armor"), 16, 1, TOUGHNESS_LIMIT),
    Number("armor", EFFECTS["armor"], 14, 0, TOUGHNESS_LIMIT),
    Choice("way", lazy("It attacks with"), _WAYS),
    Choice("skill", lazy("Its die to hit"), _DICE, str(EXTRAS_DIE), rare=True),
    _DAMAGE,
    replace(_AP, default=20),
    _ELEMENT,
    YesNo("heavy-weapon", lazy("A Heavy Weapon?"), True, rare=True),
    Number("parry", EFFECTS["parry"], BASE, 0, EFFECT_LIMIT, rare=True),
    Number("wounds", lazy("Wounds that it can take"), 0, 0, WOUND_LIMIT, rare=True),
    YesNo("heavy", lazy("Heavy Armor?"), rare=True),
    YesNo("machine", lazy("A machine, which can't be poisoned?"), rare=True),
    YesNo("flies", lazy("It flies, out of reach of a Stomp?"), rare=True),
    Choice("dodge", lazy("Its Athletics, Boating or Driving"), _DICE, str(EXTRAS_DIE), rare=True),
    Choice("spirit", lazy("Its Spirit and its other traits"), _DICE, str(EXTRAS_DIE), rare=True),
)
_PRESETS = Choice(
    "kind",
    lazy("Which? Their numbers are home-made."),
    tuple(
        Option(
            key,
            each.name,
            lazy(
                "Toughness {toughness} ({armor}). {weapon}",
                toughness=each.toughness,
                armor=each.armor,
                weapon=each.weapon,
            ),
        )
        for key, each in PRESETS.items()
    ),
)


def offers(fight: Arena) -> Iterator[Offer]:
    """Yield the game master's moves. After the ending, just those that set up another wave."""
    offer, room = partial(Offer, group=GAME_MASTER), PROP_LIMIT - len(fight.state.props)
    full = "" if room > 0 else _("A fight holds {most} small foes and buildings.", most=PROP_LIMIT)
    adding = partial(offer, why_not=full, prepares=True)
    count = Number("count", _("How many?"), 1, 1, max(room, 1))
    orders = tuple(_orders(fight))

    def call_in(answers: Answers) -> None:
        _add_squad(fight, PRESETS[str(answers["kind"])], answers)

    note, asked = _("Tanks, jets and more, ready to fight."), (count, _PRESETS, *orders)
    yield adding("add-army", _("Call in the army"), call_in, note=note, questions=asked)
    yield adding(
        "add-foe",
        _("Add a small foe"),
        lambda answers: _add_squad(fight, _made_up(answers), answers),
        note=_("With numbers of your own."),
        questions=(
            Text("name", _("What is it?"), SUGGESTED_NAME),
            count,
            *_FOE_QUESTIONS,
            *orders,
        ),
    )
    kinds = props.buildings_for(fight)

    def put_up(answers: Answers) -> None:
        for _each in range(int(answers["count"])):
            fight.say("in-the-way", name=props.add_building(fight, kinds[int(answers["kind"])]))

    which = Choice("kind", _("Which?"), tuple(starmap(_building_option, enumerate(kinds))))
    yield adding("add-building", _("Add a building"), put_up, questions=(which, count))
    if guardians := props.guardians_alone(fight):
        yield offer(
            "add-ward",
            _("Bring on a ward"),
            lambda answers: props.add_ward(fight, int(answers["guardian"])),
            note=_("A kaiju's Dependent."),
            why_not=full,
            questions=(Choice("guardian", _("Whose?"), _options(fight, guardians)),),
        )
    if recovery.resters(fight):
        rest, note = (
            partial(recovery.rest_in_fight, fight),
            _("Fast Healing, before the next wave."),
        )
        yield offer("rest", _("Let time pass"), rest, note=note, questions=(recovery.HOW_LONG,))
    if not fight.ending():
        whom = Choice("target", _("On whom?"), _options(fight, fight.present()))
        blast = (whom, _DAMAGE, _AP, _ELEMENT, YesNo("heavy", _("A Heavy Weapon?"), True))
        deal, note = partial(_deal_damage, fight), _("From a bomb, a fall or anything else.")
        yield offer("deal-damage", _("Deal damage"), deal, note=note, questions=blast)
        yield offer("call-off", _("End the fight"), fight.call_off)


def _building_option(place: int, kind: Building) -> Option:
    note = _("Toughness {toughness}", toughness=kind.toughness)
    return Option(str(place), worded("buildings", kind.name), note)


def _options(fight: Arena, seats: list[int]) -> tuple[Option, ...]:
    return tuple(Option(str(seat), fight.name(seat), seat=seat) for seat in seats)


def _villain(fight: Arena) -> int | None:
    return next((seat for seat in fight.kaiju() if fight.monsters[seat].npc), None)


def _orders(fight: Arena) -> Iterator[Question]:
    if (villain := _villain(fight)) is not None:
        yield YesNo(
            "minions", _("They serve {name}, and may take its hits", name=fight.name(villain))
        )
    yield YesNo("automatic", _("They pick their own targets"))
    sides = (Option(side, fight.phrases(f"side-{side}")) for side in fight.sides if side != ALONE)
    yield Choice("side", _("Their side"), tuple(sides), ARMY, rare=True)


def _made_up(answers: Answers) -> SmallFoe:
    keys = ("size", "toughness", "armor", "wounds", "parry", "dodge", "spirit")
    size, toughness, armor, wounds, parry, dodge, spirit = (int(answers[key]) for key in keys)
    weapon, is_ranged = None, answers["way"] == "shooting"
    if answers["way"] != "none":
        damage, element = _damage_in(answers, "heavy-weapon")
        name = label_of(str(answers["way"]))
        weapon = Weapon(name, damage, int(answers["skill"]), is_ranged, element)
    return SmallFoe(
        *(
            str(answers["name"]) or NAMELESS,
            size,
            toughness + armor,
            armor,
            weapon,
        ),
        *(wounds, parry, dodge, spirit),
        heavy_armor=bool(answers["heavy"]),
        is_machine=bool(answers["machine"]),
        flies=bool(answers["flies"]),
        is_preset=False,
    )


def _add_squad(fight: Arena, kind: SmallFoe, answers: Answers) -> None:
    side, count = str(answers["side"]), int(answers["count"])
    if answers.get("minions") and (villain := _villain(fight)) is not None:
        master = fight.health(villain)
        side = master.side = side if master.side == ALONE else master.side
    squad = [props.add_small(fight, kind) for _each in range(count)]
    for prop in squad:
        prop.side, prop.squad, prop.automatic = side, squad[0].name, bool(answers["automatic"])
    fight.state.called_off = False
    if count == 1:
        fight.say("foe-joins", name=fight.name(len(fight.standings()) - 1))
    else:
        fight.say("foes-join", name=kind.name, count=count)


def _damage_in(answers: Answers, heavy_key: str) -> tuple[Damage, str]:
    ap, heavy, element = int(answers["ap"]), bool(answers[heavy_key]), str(answers["element"])
    with refused_as("damage"):
        damage = read_loose_damage(str(answers["damage"]), ap, heavy=heavy)
    return damage, element if element in ELEMENTS else ""


def _deal_damage(fight: Arena, answers: Answers) -> None:
    seat = int(answers["target"])
    fight.state.hits.append(Hit(None, seat, *_damage_in(answers, "heavy")))
    fight.say("is-hit", seat)
