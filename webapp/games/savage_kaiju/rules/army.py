"""Small foes to call on. No book has these numbers: they are home-made, to suit a Novice kaiju."""

from dataclasses import dataclass

from webapp.games.savage_kaiju.rules.attacks import EXTRAS_DIE, Attack
from webapp.games.savage_kaiju.rules.damage import Damage
from webapp.games.savage_kaiju.rules.profile import BASE
from webapp.games.savage_kaiju.rules.traits import TraitRoll, label_of
from webapp.i18n import lazy_pgettext

WEAPON = "weapon"  # the key of a small foe's one attack

_SHOOTING, _FIGHTING = label_of("shooting"), label_of("fighting")


@dataclass(frozen=True)
class Weapon:
    """What a small foe attacks with. Fights store it."""

    name: str
    damage: Damage
    die: int = EXTRAS_DIE
    ranged: bool = True
    element: str = ""

    @property
    def attack(self) -> Attack:
        """It as an attack, rolled with no Wild Die."""
        roll = TraitRoll(_SHOOTING if self.ranged else _FIGHTING, self.die, wild=False)
        return Attack(
            WEAPON, self.label, roll, self.damage, ranged=self.ranged, element=self.element
        )

    @property
    def label(self) -> str:
        """Its name for people, which a stored one has lost."""
        return _WEAPON_NAMES.get(self.name, self.name)

    def __str__(self) -> str:
        return f"{self.label} {self.damage}"


@dataclass(frozen=True)
class SmallFoe:
    """A kind of Extra."""

    name: str
    size: int
    toughness: int  # Armor included
    armor: int
    weapon: Weapon | None
    wounds: int = 0
    parry: int = BASE
    dodge_die: int = EXTRAS_DIE
    spirit_die: int = EXTRAS_DIE
    heavy_armor: bool = False
    is_machine: bool = False
    flies: bool = False
    is_preset: bool = True


PRESETS = {
    "tank": SmallFoe(
        lazy_pgettext("kaiju", "Tank"), 7, 30, 14,
        Weapon(lazy_pgettext("kaiju", "Cannon"), Damage((10,) * 4, ap=20)),
        is_machine=True,
    ),
    "troop": SmallFoe(
        lazy_pgettext("kaiju", "Troop"), 0, 7, 2,
        Weapon(lazy_pgettext("kaiju", "Rocket"), Damage((8,) * 3, ap=24)),
        parry=5,
    ),
    "helicopter": SmallFoe(
        lazy_pgettext("kaiju", "Helicopter"), 6, 16, 2,
        Weapon(lazy_pgettext("kaiju", "Rocket"), Damage((8,) * 4, ap=20), 8),
        is_machine=True, flies=True,
    ),
    "jet": SmallFoe(
        lazy_pgettext("kaiju", "Jet"), 8, 18, 4,
        Weapon(lazy_pgettext("kaiju", "Missile"), Damage((6,) * 5, ap=24), 8, element="heat"),
        parry=6, is_machine=True, flies=True,
    ),
    "ray-truck": SmallFoe(
        lazy_pgettext("kaiju", "Ray truck"), 6, 18, 4,
        Weapon(lazy_pgettext("kaiju", "Ray"), Damage((12,) * 4, ap=24), element="lightning"),
        is_machine=True,
    ),
    "warship": SmallFoe(
        lazy_pgettext("kaiju", "Warship"), 14, 45, 15,
        Weapon(lazy_pgettext("kaiju", "Big gun"), Damage((10,) * 5, ap=20), 8),
        wounds=3, heavy_armor=True, is_machine=True,
    ),
    "giant-bug": SmallFoe(
        lazy_pgettext("kaiju", "Giant bug"), 8, 22, 6,
        Weapon(lazy_pgettext("kaiju", "Pincer"), Damage((12, 12), 10, ap=20), 8, ranged=False),
        wounds=1, parry=6, dodge_die=8,
    ),
}  # fmt: skip

# The supplement gives a ward's Size. The rest is ours.
YOUNG_KAIJU = SmallFoe(
    lazy_pgettext("kaiju", "Baby kaiju"), 8, 44, 30, None, wounds=2, parry=4, heavy_armor=True
)
HUMAN = SmallFoe(lazy_pgettext("kaiju", "Human friend"), 0, 5, 0, None, parry=4)

NAMES = {
    each.name: each.name for each in (*PRESETS.values(), YOUNG_KAIJU, HUMAN)
}  # by their English
_WEAPONS = (each.weapon.name for each in PRESETS.values() if each.weapon)
_WEAPON_NAMES = {name: name for name in (*_WEAPONS, _SHOOTING, _FIGHTING)}
