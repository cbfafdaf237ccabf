"""The numbers that follow from a build, each with its sum."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import starmap

from webapp.core.report import AS_GIVEN, Stat
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.entries import EFFECTS
from webapp.games.savage_kaiju.rules.traits import D4, D6, D12, Die
from webapp.i18n import _, lazy_pgettext, pgettext

YARDS_TO_AN_INCH = 20
PACE = 6
ARMOR = 30
SIZE, SMALLEST, BIGGEST = 16, 12, 20
WILD_CARD_WOUNDS, GARGANTUAN_WOUNDS = 3, 3
BENNIES = 3
FATIGUE_LEVELS, FATIGUE_PENALTY = 2, 1
WOUND_PENALTY, MOST_WOUND_PENALTY = 1, 3
BASE = 2  # of Parry and of Toughness

_BULKS = {
    SMALLEST: (lazy_pgettext("Size", "Gargantuan"), GARGANTUAN_WOUNDS),
    8: (lazy_pgettext("Size", "Huge"), 2),
    4: (lazy_pgettext("Size", "Large"), 1),
}


@dataclass(frozen=True)
class Profile:
    """A kaiju's derived values."""

    pace: int
    flight: int
    running: Die
    parry: int
    toughness: int  # Armor included
    armor: int
    size: int
    wounds: int  # one more puts it out of the fight
    bennies: int
    heavy_armor: bool
    heavy_weapons: bool
    limbs: bool  # whether it has a kaiju's, and so can Stomp, slam and swing tools


def size_of(build: Build) -> int:
    """Return a kaiju's Size."""
    return build.given.get("size", SIZE + build.bonus("size"))


def wound_penalty(wounds: int, ignored: int = 0) -> int:
    """Return what Wounds take off a Trait roll. What is ignored comes off after the cap."""
    return max(min(WOUND_PENALTY * wounds, MOST_WOUND_PENALTY) - ignored, 0)


def profile_of(build: Build) -> Profile:
    """Work out a kaiju's derived values. Those that an NPC was given stand."""

    def value(key: str, start: int, least: int = 0) -> int:
        return build.given.get(key, max(start + build.bonus(key), least))

    size = size_of(build)
    is_gargantuan = size >= SMALLEST or not build.npc
    armor = value("armor", ARMOR if is_gargantuan else 0)
    body = BASE + build.dice["vigor"].half + size + build.bonus("toughness")
    toughness = build.given.get("toughness", max(body, 1) + armor)
    return Profile(
        pace=value("pace", PACE, least=1),
        flight=build.given.get("flying_pace", max(0, *build.bonuses("flight").values(), 0)),
        running=min(max(D6 + build.bonus("running"), D4), D12),
        parry=value("parry", BASE + build.dice["fighting"].half),
        toughness=toughness,
        armor=min(armor, toughness),
        size=size,
        wounds=value("wounds", WILD_CARD_WOUNDS * build.is_wild_card + _bulk(build)[1]),
        bennies=value("bennies", BENNIES * build.is_wild_card),
        heavy_armor=bool(build.given.get("heavy_armor", is_gargantuan)),
        heavy_weapons=bool(build.given.get("heavy_weapons", True)),
        limbs=bool(build.given.get("limbs", is_gargantuan)),
    )


def _bulk(build: Build) -> tuple[str, int]:
    """The word for its Size, and the Wounds that this adds."""
    size = size_of(build) if build.npc else SIZE
    return next((bulk for least, bulk in _BULKS.items() if size >= least), (EFFECTS["size"], 0))


def stats_of(build: Build) -> Iterator[Stat]:
    """Yield a kaiju's derived values, each with its sum and its meaning."""
    profile, fighting, vigor = profile_of(build), build.dice["fighting"], build.dice["vigor"]
    pace, armor, yards = profile.pace, profile.armor, profile.pace * YARDS_TO_AN_INCH

    def working(key: str, start: str) -> str:
        terms = "".join(starmap(_term, build.bonuses(key).items()))
        return str(AS_GIVEN) if key in build.given else start + terms

    def stat(key: str, working: str, meaning: str, *shown: str) -> Stat:
        return Stat(key, EFFECTS[key], getattr(profile, key), working, meaning, *shown)

    start = working("pace", _("Kaiju {number}", number=PACE))
    yield stat(
        "pace",
        _("{sum}, which is {yards} yards", sum=start, yards=yards),
        _(
            "It moves {pace} inches each turn. An inch is {yards} yards.",
            pace=pace,
            yards=YARDS_TO_AN_INCH,
        ),
        f'{pace}"',
        _("{yards} yd", yards=yards),
    )
    start = _("{base} + no Fighting 0", base=BASE)
    if fighting:
        start = _("{base} + half Fighting {half}", base=BASE, half=fighting.half)
    meaning = _("A foe must roll this much on Fighting to hit it.")
    yield stat("parry", working("parry", start), meaning)
    start = _(
        "{base} + half Vigor {half} + Size {size} + Armor {armor}",
        base=BASE,
        half=vigor.half,
        size=profile.size,
        armor=armor,
    )
    meaning = _("Damage must reach this to hurt it. The part in brackets is Armor.")
    yield stat("toughness", working("toughness", start), meaning, f"{profile.toughness} ({armor})")
    meaning = _("A person is Size 0. Every Size adds 1 to Toughness.")
    yield stat("size", working("size", _("Kaiju {number}", number=SIZE)), meaning)
    start = "{} + {} {}".format(WILD_CARD_WOUNDS * build.is_wild_card, *_bulk(build))
    meaning = _("It can take this many. One more, and down it goes.")
    yield stat("wounds", working("wounds", start), meaning)
    yield Stat("armor", "", armor)
    yield Stat("pace_yards", "", yards)
    yield Stat("flying_pace", "", profile.flight)
    yield Stat("bennies", "", profile.bennies)
    yield Stat("rank", "", build.rank.value)


def _term(name: str, amount: int) -> str:
    """An entry that is named for its number, such as "Size +1", is just called an ability."""
    source = pgettext("kaiju", "ability") if name[-1].isdigit() else name
    return f" {'+' if amount > 0 else '−'} {source} {abs(amount)}"
