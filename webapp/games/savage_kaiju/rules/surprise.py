"""Invented names, and choosing for a player: one step of the wizard, or a whole kaiju."""

from collections.abc import Iterator, Sequence
from operator import le
from random import Random

from webapp.core.looks import Body, random_looks
from webapp.core.report import Budget, Severity
from webapp.games.savage_kaiju.document import MOTIVATIONS, ORIGINS, PICK_LIMIT, Kaiju
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.catalogue import index_of
from webapp.games.savage_kaiju.rules.checks import pick_problems
from webapp.games.savage_kaiju.rules.editing import stepped, take
from webapp.games.savage_kaiju.rules.entries import Kind
from webapp.games.savage_kaiju.rules.ledger import (
    MOST_HINDRANCE_POINTS,
    hindrance_points,
    ledger_of,
)
from webapp.games.savage_kaiju.rules.traits import D6
from webapp.i18n import lazy_pgettext

# The halves of a name, which each language spells in its own way.
_STARTS = (
    lazy_pgettext("half of a name", "Bromb"),
    lazy_pgettext("half of a name", "Drazz"),
    lazy_pgettext("half of a name", "Fulm"),
    lazy_pgettext("half of a name", "Glaub"),
    lazy_pgettext("half of a name", "Grond"),
    lazy_pgettext("half of a name", "Jurr"),
    lazy_pgettext("half of a name", "Krull"),
    lazy_pgettext("half of a name", "Morv"),
    lazy_pgettext("half of a name", "Obb"),
    lazy_pgettext("half of a name", "Quarz"),
    lazy_pgettext("half of a name", "Skorv"),
    lazy_pgettext("half of a name", "Thrum"),
    lazy_pgettext("half of a name", "Tzoll"),
    lazy_pgettext("half of a name", "Umbr"),
    lazy_pgettext("half of a name", "Vosk"),
    lazy_pgettext("half of a name", "Wurz"),
    lazy_pgettext("half of a name", "Yamb"),
    lazy_pgettext("half of a name", "Zunk"),
)
_ENDINGS = (
    lazy_pgettext("half of a name", "adon"),
    lazy_pgettext("half of a name", "agora"),
    lazy_pgettext("half of a name", "alisk"),
    lazy_pgettext("half of a name", "amoth"),
    lazy_pgettext("half of a name", "axa"),
    lazy_pgettext("half of a name", "ezar"),
    lazy_pgettext("half of a name", "odrax"),
    lazy_pgettext("half of a name", "ogon"),
    lazy_pgettext("half of a name", "ulon"),
    lazy_pgettext("half of a name", "undra"),
)

# What suits each of the origins. Lists are written with commas between.
_THEMES = (
    {
        "bodies": "insect, blob, tentacled, centipede",
        "abilities": "Claws, Poisonous Touch, Regeneration, Infravision, Wall Walker, "
        "Additional Action",
        "hindrances": "Bloodlust, Wanted, Ugly, Curious",
        "edges": "Mutation, Nerves of Steel, Fast Healer, Alertness",
    },
    {
        "bodies": "lizard, beast, shelled, serpent",
        "abilities": "Bite, Great Claws, Horns, Hardy, Semi-Aquatic, Pace +2",
        "hindrances": "Dependent, Stubborn, Mean, Impulsive",
        "edges": "Brawler, Sweep, Iron Jaw, Brawny",
    },
    {
        "bodies": "rock, giant, squid, snail",
        "abilities": "Burrowing, Hardy, No Vital Organs, Doesn't Breathe, Great Horns, Reach +1",
        "hindrances": "Ruthless, Clumsy, Stubborn, Slow",
        "edges": "Iron Jaw, Berserk, Sweep, Nerves of Steel",
    },
    {
        "bodies": "moth, winged, ape, serpent",
        "abilities": "Flight, Regeneration, Low Light Vision, Parry +1, Great Horns, Hardy",
        "hindrances": "Vainglorious, Heroic, Loyal, Arrogant",
        "edges": "Human Approved, Empathic Connection, Luck, Danger Sense",
    },
)
_ANY_ABILITIES = ("Armor +2", "Toughness +1", "Size +1", "Parry +1", "Reach +1", "Bite")
# A trait that is named twice is twice as likely.
_ATTRIBUTES = ("agility", "agility", "agility", "spirit", "spirit", "vigor", "strength", "smarts")
_SKILLS = ["fighting"] * 4 + "athletics intimidation notice survival taunt stealth".split()


def invent_name(random: Random) -> str:
    """Return a made-up name."""
    return f"{random.choice(_STARTS)}{random.choice(_ENDINGS)}"


def suited_to(kaiju: Kaiju, part: str) -> list[str]:
    """Return the "bodies", or the picks of one kind, that suit a kaiju's origin."""
    return dict(zip(ORIGINS, _THEMES, strict=True)).get(kaiju.origin, _THEMES[1])[part].split(", ")


def surprise(blank: Kaiju, random: Random) -> Kaiju:
    """Return a blank kaiju with everything chosen for it."""
    kaiju = blank.changed(origin=random.choice(ORIGINS), motivation=random.choice(MOTIVATIONS))
    body = Body(random.choice(suited_to(kaiju, "bodies")))
    kaiju = kaiju.changed(looks=random_looks(random, body))
    for part in ("abilities", "hindrances", "attributes", "skills", "edges", "abilities"):
        kaiju = choose_for(kaiju, part, random)
    return kaiju


def choose_for(kaiju: Kaiju, part: str, random: Random) -> Kaiju:
    """Spend what is left for one part of the document, keeping all that is there."""
    if part in ("attributes", "skills"):
        return _raise_dice(kaiju, part, random)
    kind = Kind(part)
    names = suited_to(kaiju, kind)
    names = random.sample(names, len(names))
    if kind is Kind.ABILITIES:
        names += random.sample(_ANY_ABILITIES * 3, len(_ANY_ABILITIES) * 3)
    elif kind is Kind.HINDRANCES:
        names = [f"{name} ({weight})" for weight in ("Major", "Minor") for name in names]
    else:
        entries = index_of(kind, kaiju.catalogue).entries
        names += [each.name for each in random.sample(entries, len(entries)) if not each.banned]
    for name in names:
        if _is_full(kaiju, kind):
            break
        if _fits(kaiju, more := take(kaiju, kind, name), kind):
            kaiju = more
    return kaiju


def _is_full(kaiju: Kaiju, kind: Kind) -> bool:
    build = Build(kaiju)
    left = {
        Kind.ABILITIES: ledger_of(build).abilities.left,
        Kind.HINDRANCES: MOST_HINDRANCE_POINTS - hindrance_points(build),
        Kind.EDGES: ledger_of(build).edges_to_pick,
    }
    return left[kind] <= 0 or len(kaiju.picks(kind)) >= PICK_LIMIT


def _raise_dice(kaiju: Kaiju, part: str, random: Random) -> Kaiju:
    """Only the part's own points are spent. Hindrance points are left for Edges."""
    traits: Sequence[str] = _SKILLS if part == "skills" else _ATTRIBUTES

    def budget(of: Kaiju) -> Budget:
        return next(each for each in ledger_of(Build(of)).budgets if each.key == part)

    pool = budget(kaiju).pool
    while True:
        order = random.sample(traits, len(traits))
        if Build(kaiju).dice[traits[0]] < D6:
            order.insert(0, traits[0])  # nobody should leave with less in Agility or Fighting
        options = (stepped(kaiju, trait, 1) for trait in dict.fromkeys(order))
        affordable = (each for each in options if budget(each).spent <= pool)
        better = next((each for each in affordable if each != kaiju), None)
        if better is None:
            return kaiju
        kaiju = better


def _fits(before: Kaiju, after: Kaiju, kind: Kind) -> bool:
    """Whether something was added, with nothing swapped out and no rule broken."""
    is_longer = len(after.picks(kind)) > len(before.picks(kind))
    return is_longer and all(map(le, _excesses(Build(after)), _excesses(Build(before))))


def _excesses(build: Build) -> Iterator[int]:
    yield sum(max(-budget.left, 0) for budget in ledger_of(build).budgets)
    yield max(hindrance_points(build) - MOST_HINDRANCE_POINTS, 0)
    yield sum(each.severity is Severity.ERROR for each in pick_problems(build))
