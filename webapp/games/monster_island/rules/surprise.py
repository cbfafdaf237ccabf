"""Invented names, and random monsters that hang together: a creature, then points to suit it."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from random import Random

from webapp.core.looks import Body, random_looks
from webapp.core.part import Part
from webapp.games.monster_island.document import Attributes, GiantMonster, Origin, Threat
from webapp.games.monster_island.rules.powers import Kind, Power
from webapp.games.monster_island.rules.profile import highest_score, points
from webapp.i18n import gettext

_EXTRA_POWERS = 2
_VOWELS = "aeiou"


class _Creature(Part):
    body: Body
    origin: Origin
    animals: str
    attributes: Attributes
    always: tuple[Power, ...]
    maybe: tuple[Power, ...]


class _Ideas(Part):
    first_words: str
    second_words: str
    animals: str
    endings: str
    creatures: list[_Creature]


@cache
def _ideas() -> _Ideas:
    file = files("webapp.games.monster_island").joinpath("surprises.toml")
    return _Ideas.read(tomllib.loads(file.read_text(encoding="utf-8")))


def invent_name(random: Random, animals: str = "") -> str:
    """Join two words, or put an ending on an animal's name."""
    ideas = _ideas()
    if random.random() < 0.5:
        return _one_of(ideas.first_words, random) + _one_of(ideas.second_words, random)
    animal, ending = _one_of(animals or ideas.animals, random), _one_of(ideas.endings, random)
    return (animal.rstrip(_VOWELS) if ending[0] in _VOWELS else animal) + ending


def _one_of(words: str, random: Random) -> str:
    """Luck is spent as in English, so that a seed builds the same monster in every language."""
    place, own = random.randrange(len(words.split())), gettext(words).split()
    return own[place % len(own)]


def surprise(system: str, random: Random) -> GiantMonster:
    """Return a random creature that spends exactly the usual pool."""
    creature = random.choice(_ideas().creatures)
    monster = GiantMonster(
        system=system,
        name=invent_name(random, creature.animals),
        origins=(creature.origin,),
        attributes=creature.attributes,
        powers=creature.always,
        threat=random.choice(list(Threat)),
        looks=random_looks(random, creature.body),
    )
    for power in random.sample((*creature.maybe, *_unclaimed_powers()), _EXTRA_POWERS):
        if power.cost <= points(monster).left:
            monster = monster.changed(powers=(*monster.powers, power))
    while points(monster).left:
        monster = random.choice(_raised(monster))
    return monster.changed(
        powers=[each.changed(name=gettext(each.name)) for each in monster.powers]
    )


def _unclaimed_powers() -> Iterator[Power]:
    """A kind of power that no creature names may turn up on any of them."""
    claimed = {power.kind for each in _ideas().creatures for power in (*each.always, *each.maybe)}
    for kind in (each for each in Kind if each not in claimed):
        element = kind.rule.choices.get("element")
        yield Power.as_bought(kind).changed(element=element and element.usual[0])


def _raised(monster: GiantMonster) -> list[GiantMonster]:
    """Each sensible way to raise it by one step."""
    options = [
        monster.changed(attributes=monster.attributes.changed(**{name: score + 1}))
        for name, score in monster.attributes.scores.items()
        if score < highest_score(monster, name)
    ]
    for index, power in enumerate(monster.powers):
        if power.kind.rule.grows_in_surprises and power.kind.rule.cost <= points(monster).left:
            powers = list(monster.powers)
            powers[index] = power.changed(level=power.level + 1)
            options.append(monster.changed(powers=powers))
    return options
