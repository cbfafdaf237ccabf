"""Random monsters: a creature that suits its category, cast in one of the five roles."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from webapp.core.looks import random_looks
from webapp.core.text import Data
from webapp.games.gss.document import Ability, Category, GssMonster, Role
from webapp.games.gss.rules.glossary import glossary_of
from webapp.games.gss.rules.profile import BODIES
from webapp.i18n import _, english, lazy, lazy_pgettext


@dataclass(frozen=True)
class _Creature:
    noun: str
    tiers: tuple[int, int]  # from the dullest to the sharpest
    attacks: tuple[str, str]
    traits: tuple[str, ...]  # from the starters' glossary; it always has the first


# fmt: off
_CREATURES = {
    Category.BEAST: _Creature(lazy_pgettext("name", "Tusker"), (1, 2),
        (lazy("Tusks"), lazy("Stamp")),
        (lazy("Keen nose"), lazy("Pack hunter"), lazy("Thick hide"))),
    Category.CELESTIAL: _Creature(lazy_pgettext("name", "Star Moth"), (3, 5),
        (lazy("Light beam"), lazy("Wing slap")),
        (lazy("Flying"), lazy("Glowing"), lazy("Fearless"))),
    Category.CHIMERIC: _Creature(lazy_pgettext("name", "Crabcat"), (1, 3),
        (lazy("Pincers"), lazy("Pounce")),
        (lazy("Thick hide"), lazy("Swimmer"), lazy("Keen nose"))),
    Category.DRACONID: _Creature(lazy_pgettext("name", "Drake"), (2, 5),
        (lazy("Fire breath"), lazy("Bite")),
        (lazy("Flying"), lazy("Thick hide"), lazy("Fireproof"))),
    Category.FEY: _Creature(lazy_pgettext("name", "Sprite"), (3, 4),
        (lazy("Thorn dart"), lazy("Pinch")),
        (lazy("Flying"), lazy("Sneaky"), lazy("Glowing"))),
    Category.FIEND: _Creature(lazy_pgettext("name", "Imp"), (3, 5),
        (lazy("Hot fork"), lazy("Claws")),
        (lazy("Fireproof"), lazy("Night eyes"), lazy("Sneaky"))),
    Category.GIANT: _Creature(lazy_pgettext("name", "Ogre"), (2, 3),
        (lazy("Club"), lazy("Thrown rock")),
        (lazy("Thick hide"), lazy("Keen nose"), lazy("Regrowing"))),
    Category.HUMANOID: _Creature(lazy_pgettext("name", "Goblin"), (3, 4),
        (lazy("Spear"), lazy("Sling")),
        (lazy("Night eyes"), lazy("Sneaky"), lazy("Pack hunter"))),
    Category.QLIPPOTH: _Creature(lazy_pgettext("name", "Peeper"), (1, 5),
        (lazy("Tentacle"), lazy("Cold ray")),
        (lazy("Fearless"), lazy("Night eyes"), lazy("Regrowing"))),
    Category.PLANT: _Creature(lazy_pgettext("name", "Snapweed"), (1, 2),
        (lazy("Snap"), lazy("Vine whip")),
        (lazy("Regrowing"), lazy("Sneaky"), lazy("Fearless"))),
    Category.SPIRIT: _Creature(lazy_pgettext("name", "Wisp"), (2, 4),
        (lazy("Chill touch"), lazy("Wail")),
        (lazy("Ghostly"), lazy("Glowing"), lazy("Sneaky"))),
    Category.UNDEAD: _Creature(lazy_pgettext("name", "Bone Snake"), (1, 3),
        (lazy("Fangs"), lazy("Squeeze")),
        (lazy("Fearless"), lazy("Night eyes"), lazy("Ghostly"))),
}
# fmt: on
USUAL_TRAITS = frozenset(english(trait) for each in _CREATURES.values() for trait in each.traits)
_HAUNTS = (
    lazy_pgettext("haunt", "Attic"),
    lazy_pgettext("haunt", "Barrow"),
    lazy_pgettext("haunt", "Bog"),
    lazy_pgettext("haunt", "Bramble"),
    lazy_pgettext("haunt", "Cellar"),
    lazy_pgettext("haunt", "Cinder"),
    lazy_pgettext("haunt", "Ditch"),
    lazy_pgettext("haunt", "Frost"),
    lazy_pgettext("haunt", "Gloom"),
    lazy_pgettext("haunt", "Marsh"),
    lazy_pgettext("haunt", "Moon"),
    lazy_pgettext("haunt", "Rust"),
    lazy_pgettext("haunt", "Thunder"),
)
_NAMES: dict[Role, tuple[str, ...]] = {
    Role.NORMAL: ("{name}",),
    Role.MINION: (lazy("Little {name}"), lazy("Scrawny {name}")),
    Role.BOSS: (lazy("{name} Queen"), lazy("{name} King"), lazy("Elder {name}")),
    Role.HORDE: (lazy("{name} Swarm"), lazy("{name} Mob")),
    Role.KAIJU: (lazy("The Great {name}"), lazy("The Last {name}")),
}
# The least and the most of a rough measure of strength, from which its numbers follow.
_RANKS = {Role.MINION: (1, 1), Role.NORMAL: (2, 4), Role.HORDE: (2, 4), Role.BOSS: (4, 6)}
# The rules read these words, so a translation keeps to a phrasing in effects.py.
_ABILITIES = {
    Role.BOSS: (
        (lazy("Lash out"), 1, lazy("It attacks a foe that has just hit it.")),
        (lazy("Slip away"), 1, lazy("It moves, and nobody can stop it.")),
        (lazy("Shake it off"), 2, lazy("It ends one spell that is on it.")),
        (lazy("Call for help"), 2, lazy("Two minions join the fight.")),
    ),
    Role.HORDE: (
        (lazy("Drag down"), 1, lazy("One hero is pulled to the ground.")),
        (lazy("Snatch"), 1, lazy("It makes off with something that a hero holds.")),
        (lazy("Cut off"), 2, lazy("It pushes one hero away from the others.")),
    ),
}
_WEAKNESSES = (
    lazy("Bring a cliff down on it."),
    lazy("Lure it on to thin ice."),
    lazy("Open the dam as it crosses the valley."),
    lazy("Give back what was stolen from its nest."),
    lazy("Ring every bell in the city at once."),
)


def invent_name(random: Random) -> str:
    """Return a name such as "Bog Drake"."""
    return _name_of(random.choice(_HAUNTS), random.choice(list(_CREATURES.values())))


def _name_of(haunt: str, creature: _Creature) -> str:
    return _("{haunt} {creature}", haunt=haunt, creature=creature.noun)


def surprise(system: str, starters: Sequence[GssMonster], random: Random) -> GssMonster:
    """Return a random monster, whose traits mean what the starters' do."""
    category = random.choice(list(Category))
    creature, role = _CREATURES[category], random.choice([Role.NORMAL, *Role])
    known = {term.name: term.entry for term in glossary_of(starters)}
    data = {
        "system": system,
        "name": str(random.choice(_NAMES[role])).format(
            name=_name_of(random.choice(_HAUNTS), creature)
        ),
        "category": category,
        "role": role,
        "intelligence": random.randint(*creature.tiers),
        "traits": [known[str(creature.traits[0])], known[str(random.choice(creature.traits[1:]))]],
        "looks": random_looks(random, BODIES[category]),
    }
    if role is Role.KAIJU:
        ways = [str(way) for way in random.sample(_WEAKNESSES, 2)]
        data["kaiju"] = {"mind_effects": random.random() < 0.5, "weaknesses": ways}
    else:
        data |= _numbers(creature, role, random)
    return GssMonster.read(data)


def _numbers(creature: _Creature, role: Role, random: Random) -> Data:
    rank = random.randint(*_RANKS[role])
    stats = {
        "defense": 7 + rank + random.randint(0, 3),
        "soak": random.randint(rank // 2, rank),
        "might": rank + random.randint(0, 2),
        "endurance": rank + random.randint(0, 2),
        "speed": random.randint(4, 9),
    }
    data: Data = {"stats": stats}
    if role in _ABILITIES:
        chosen = random.sample(_ABILITIES[role], 2)
        data["abilities"] = [
            Ability(name=str(name), cost=n, text=str(text)) for name, n, text in chosen
        ]
    if role is Role.HORDE:
        stats |= {"health": 40 * rank + random.randint(0, 30), "soak": 0}
        return data | {"horde": {"dice": f"{2 * rank}d{random.choice((6, 8))}", "actions": rank}}
    if role is Role.MINION:
        return data | {"attacks": [f"{random.choice(creature.attacks)} 1d6"]}
    stats["health"] = (16 if role is Role.BOSS else 8) * rank + random.randint(0, 3)
    main, other = creature.attacks
    data["attacks"] = [f"{main} {rank // 2 + 1}d6+{rank}", f"{other} {rank // 2}d8+{rank}"]
    return data | ({"reactions": rank // 2 + 1} if role is Role.BOSS else {})
