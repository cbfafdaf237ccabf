"""The ladder's foes, from the gentlest up, and the sparring partner of the first lesson."""

from dataclasses import dataclass

from webapp.core.fight.ladder import Rung
from webapp.games.monster_island.document import GiantMonster
from webapp.games.monster_island.fight.tactics import CUNNING, EASY, SLUGFEST, SMART
from webapp.games.monster_island.rules.actions import SIDES, Action, Contender
from webapp.i18n import lazy

_STRENGTH_PER_DIE = _HEALTH_PER_DIE = 2
_SPARRING_STRENGTH, _SPARRING_HEALTH = 4, 8  # at the most


@dataclass(frozen=True)
class _Foe:
    rung: Rung
    level: str  # how well the computer plays it
    scores: tuple[int, int, int, int]  # Strength, Reflexes, Health and Mind
    looks: str  # its body, palette, eyes, horns and tail
    powers: tuple[dict[str, object], ...] = ()


def _blast(level: int, element: str) -> dict[str, object]:
    return {"kind": "blast", "level": level, "element": element}


def _power(kind: str, level: int) -> dict[str, object]:
    return {"kind": kind, "level": level}


_PARTNER = _Foe(
    Rung("first", lazy("Wobbles"), "jungle", lazy("Real monster")),
    SLUGFEST,
    (_SPARRING_STRENGTH, 1, _SPARRING_HEALTH, 2),
    "blob candy googly none none",
)
_FOES = (
    _Foe(
        Rung("jungle", lazy("Nibbleweed"), "jungle", lazy("Jungle stomper")),
        SLUGFEST,
        (5, 3, 5, 1),
        "plant jungle friendly none none",
    ),
    _Foe(
        Rung("lagoon", lazy("Pinchy Pete"), "lagoon", lazy("Legend of the Lagoon")),
        EASY,
        (7, 4, 6, 1),
        "crab tiger googly none none",
        (_power("swimming", 1),),
    ),
    _Foe(
        Rung("bog", lazy("Mudgrumble"), "bog", lazy("Boss of the Bog")),
        SMART,
        (6, 4, 7, 2),
        "shelled mud sleepy none club",
        (_blast(5, "poison"),),
    ),
    _Foe(
        Rung("geysers", lazy("Steamsting"), "geysers", lazy("Geyser tamer")),
        SMART,
        (6, 5, 6, 2),
        "insect ice fierce feelers stinger",
        (_blast(5, "heat"), _power("leaping", 2)),
    ),
    _Foe(
        Rung("cauldron", lazy("Dreadlegs"), "cauldron", lazy("Cauldron crusher")),
        SMART,
        (7, 5, 7, 3),
        "spider grape three none none",
        (_blast(5, "acid"), _power("armor", 1)),
    ),
    _Foe(
        Rung("volcano", lazy("Magmarex"), "volcano", lazy("The island’s crown")),
        CUNNING,
        (8, 5, 8, 3),
        "lizard midnight glowing crest spiked",
        (_blast(6, "lava"), _power("armor", 1)),
    ),
)
_ON = {each.rung.key: each for each in (_PARTNER, *_FOES)}

LESSON = _PARTNER.rung
RUNGS = tuple(each.rung for each in _FOES)


def level_on(rung: Rung) -> str:
    """Return how well the computer plays on a rung."""
    return _ON[rung.key].level


def foe_on(rung: Rung, hero: GiantMonster) -> GiantMonster:
    """Return a rung's foe, which is named in the language being spoken."""
    foe = _ON[rung.key]
    scores = dict(zip(("strength", "reflexes", "health", "mind"), foe.scores, strict=True))
    if foe is _PARTNER:
        scores |= _to_suit(Contender(hero))
    looks = zip(("body", "palette", "eyes", "horns", "tail"), foe.looks.split(), strict=True)
    return GiantMonster.read(
        {
            "system": hero.system,
            "name": str(rung.foe),
            "attributes": scores,
            "powers": list(foe.powers),
            "looks": dict(looks),
        }
    )


def _to_suit(pupil: Contender) -> dict[str, int]:
    """A sparring partner is soft enough for the pupil's Strike to hurt, and too weak to daze it."""
    strike_dice = max(1, pupil.maneuvers[Action.STRIKE].dice)
    health = min(_SPARRING_HEALTH, _HEALTH_PER_DIE * strike_dice)
    harmless_dice = (pupil.profile.toughness + pupil.profile.daze) // SIDES
    strength = min(_SPARRING_STRENGTH, health, _STRENGTH_PER_DIE * harmless_dice)
    return {"strength": max(1, strength), "health": health}
