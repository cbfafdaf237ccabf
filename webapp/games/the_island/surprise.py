"""Invented names, and random castaways and beasts that make sense."""

from dataclasses import dataclass
from random import Random

from webapp.core.looks import Body, random_looks
from webapp.games.the_island.document import Combatant, Damage, Kind, Weapon
from webapp.games.the_island.rules import SHARP_EYE, WEAPON_LIST
from webapp.i18n import _, english, lazy, lazy_pgettext

_NICKNAMES = (
    lazy_pgettext("name", "Barefoot"),
    lazy_pgettext("name", "Lucky"),
    lazy_pgettext("name", "One-Sock"),
    lazy_pgettext("name", "Rusty"),
    lazy_pgettext("name", "Salty"),
    lazy_pgettext("name", "Sandy"),
    lazy_pgettext("name", "Soggy"),
    lazy_pgettext("name", "Stormy"),
)
_SEASIDE_THINGS = (
    lazy_pgettext("name", "Barnacle"),
    lazy_pgettext("name", "Cockle"),
    lazy_pgettext("name", "Dinghy"),
    lazy_pgettext("name", "Kipper"),
    lazy_pgettext("name", "Mango"),
    lazy_pgettext("name", "Puffin"),
    lazy_pgettext("name", "Rudder"),
    lazy_pgettext("name", "Winkle"),
)
_HAUNTS = (
    lazy_pgettext("haunt", "Cave"),
    lazy_pgettext("haunt", "Cliff"),
    lazy_pgettext("haunt", "Crater"),
    lazy_pgettext("haunt", "Jungle"),
    lazy_pgettext("haunt", "Lagoon"),
    lazy_pgettext("haunt", "Mangrove"),
    lazy_pgettext("haunt", "Reef"),
    lazy_pgettext("haunt", "Swamp"),
)


@dataclass(frozen=True)
class _Beast:
    name: str
    body: Body
    agility: int
    defense: int
    attacks: tuple[str, str]  # the worse to meet comes first


_BEASTS = (
    _Beast(
        lazy_pgettext("name", "Charger"), Body.BEAST, 10, 9, (lazy("Headbutt"), lazy("Trample"))
    ),
    _Beast(lazy_pgettext("name", "Ape"), Body.APE, 14, 8, (lazy("Fists"), lazy("Thrown coconut"))),
    _Beast(lazy_pgettext("name", "Python"), Body.SERPENT, 12, 7, (lazy("Squeeze"), lazy("Bite"))),
    _Beast(
        lazy_pgettext("name", "Crab"), Body.CRAB, 7, 14, (lazy("Big claw"), lazy("Little claw"))
    ),
    _Beast(lazy_pgettext("name", "Lizard"), Body.LIZARD, 11, 11, (lazy("Bite"), lazy("Tail whip"))),
    _Beast(
        lazy_pgettext("name", "Spider"), Body.SPIDER, 15, 8, (lazy("Fangs"), lazy("Spiky legs"))
    ),
    _Beast(lazy_pgettext("name", "Screecher"), Body.WINGED, 16, 10, (lazy("Beak"), lazy("Talons"))),
    _Beast(
        lazy_pgettext("name", "Snapper"), Body.SHELLED, 5, 16, (lazy("Snap"), lazy("Shell slam"))
    ),
)


def invent_name(random: Random) -> str:
    """Return a made-up name for a person."""
    # Translators: an invented name, such as "Salty Puffin". Any two must go together.
    return _(
        "{nickname} {thing}",
        nickname=random.choice(_NICKNAMES),
        thing=random.choice(_SEASIDE_THINGS),
    )


def surprise(system: str, random: Random) -> Combatant:
    """Return a random person or beast."""
    return random.choice((_person, _beast))(system, random)


def _person(system: str, random: Random) -> Combatant:
    level, hand_eye = random.randint(1, 6), random.randint(8, 20)
    tools = [attack.name for attack in WEAPON_LIST if not attack.is_firearm]
    firearms = [attack.name for attack in WEAPON_LIST if attack.is_firearm]
    names = random.sample(list(dict.fromkeys(tools)), 2)
    if hand_eye >= SHARP_EYE:
        names.insert(0, random.choice(firearms))
    return Combatant(
        system=system,
        name=invent_name(random),
        level=level,
        agility=sum(random.randint(1, 6) for _ in range(3)),
        hand_eye=hand_eye,
        defense=random.randint(7, 11) + level // 2,
        life=random.randint(10, 14) + 3 * level,
        weapons=tuple(Weapon(name=english(name)) for name in names),
        looks=random_looks(random, Body.CASTAWAY),
    )


def _beast(system: str, random: Random) -> Combatant:
    beast, level = random.choice(_BEASTS), random.randint(1, 8)
    damages = Damage(1 + level // 6, 6 + 2 * (level % 6 // 2)), Damage(1, 4, level // 3)
    return Combatant(
        system=system,
        name=_("{haunt} {creature}", haunt=random.choice(_HAUNTS), creature=beast.name),
        kind=Kind.BEAST,
        level=level,
        agility=beast.agility + random.randint(-2, 2),
        hand_eye=random.randint(2, 8),
        defense=beast.defense + level // 2,
        life=random.randint(6, 10) + 5 * level,
        weapons=tuple(
            Weapon(name=name, damage=str(damage))
            for name, damage in zip(beast.attacks, damages, strict=True)
        ),
        looks=random_looks(random, beast.body),
    )
