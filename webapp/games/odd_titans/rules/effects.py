"""What the rules can make of an effect that is written in words.

Only a few plain phrasings count. Any other words are shown as they are, for the table to judge.
Each language has its own, and all are tried, so a titan plays the same whoever reads it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from webapp.core.words import plain_slug
from webapp.games.odd_titans.document import (
    UNNAMED_ATTACK,
    Attack,
    Die,
    Manoeuvre,
    Place,
    Score,
    Titan,
)
from webapp.i18n import english


@dataclass(frozen=True)
class _Phrasing:
    """One language's patterns, which are compiled when they are first used, and its words."""

    save_or: str
    brace: str
    blows: str
    scores: Mapping[str, Score]
    counts: Mapping[str, int]
    not_in_a_name: str  # what "claws" has and "Claw" has not, as a pattern for their slugs
    strikes: tuple[str, str, str]  # how to write one, two or three blows
    unnamed: str  # what it calls an attack that has no name


_DIGITS = {"1": 1, "2": 2, "3": 3}
_DICE = "|".join(Die)
_BLOW = "(?:blow|attack|hit)s?"
_PHRASINGS = (
    _Phrasing(
        save_or=r"\b(str|dex|wil) save,? or (?:be |become |is )?(paraly[sz])?",
        brace=r"\+(\d{1,2}) armou?r (?:to|for) (?:every|each|all) units? until hp is lost",
        blows=rf"(?:(?P<die>{_DICE})(?: blast| damage)?|(?P<count>an?|one|two|three|[123]) "
        rf"(?:{_BLOW} with (?:its )?(?P<weapon>.+)|(?P<weapon_first>.+) {_BLOW}))"
        r" (?P<whom>(?:to|on|at|against) "
        r"(?:(?P<area>(?:all|everyone|everything) in (?:a line|reach))|(?:one|a single) target))",
        scores={score.value: score for score in Score},
        counts={"a": 1, "an": 1, "one": 1, "two": 2, "three": 3} | _DIGITS,
        not_in_a_name="s+$",
        strikes=("One blow with its", "Two blows with its", "Three blows with its"),
        unnamed=english(UNNAMED_ATTACK),
    ),
    _Phrasing(
        save_or=r"\bsalvaci[oó]n (?:de )?(fue|des|vol)(?:rza|treza|untad)?,? o "
        r"(?:se |queda |sufre )?(par[aá]li[sz])?",
        brace=r"\+(\d{1,2}) (?:de )?armadura (?:a|para|en) (?:cada unidad|todas las unidades) "
        r"hasta (?:perder|que pierda) pv",
        blows=rf"(?:(?P<die>{_DICE})(?: (?:en )?[aá]rea| de daño)?|(?P<count>un|dos|tres|[123]) "
        r"(?:golpe|ataque)s? (?:con|de) (?P<weapon>.+))"
        r" (?P<whom>(?:a|contra|sobre) (?:(?P<area>todos? (?:en (?:una )?l[ií]nea"
        r"|(?:al|a su) alcance))|un (?:solo )?(?:objetivo|rival)))",
        scores={"fue": Score.STR, "des": Score.DEX, "vol": Score.WIL},
        counts={"un": 1, "dos": 2, "tres": 3} | _DIGITS,
        not_in_a_name=r"^(?:(?:el|las?|los|sus?)-)+|e?s?$",
        strikes=("Un golpe con", "Dos golpes con", "Tres golpes con"),
        unnamed="Ataque",
    ),
)

Slot = tuple[Place, int]  # where an attack is: its unit, and its index there


@dataclass(frozen=True)
class SaveOr:
    """A save that the target of an attack makes, to escape its effect."""

    score: Score
    paralyses: bool


@dataclass(frozen=True)
class Brace:
    """A manoeuvre that adds Armour to every unit, until the titan is hurt."""

    armour: int


@dataclass(frozen=True)
class SpecialAttack:
    """A manoeuvre that makes an attack, `count` times."""

    attack: Attack  # it is blast where it hits a whole area
    count: int


@dataclass(frozen=True)
class _Blows:
    """What an effect such as "Two blows with its Sword on one target" says."""

    phrasing: _Phrasing
    count: int
    die: str | None
    weapon: str  # empty where it gives a die
    whom: str
    is_blast: bool

    def names(self, attack: Attack) -> bool:
        """Whether its weapon has that attack's name, singular or plural."""
        return self._stem(self.name_of(attack)) == self._stem(self.weapon)

    def name_of(self, attack: Attack) -> str:
        return attack.name or self.phrasing.unnamed

    def _stem(self, name: str) -> str:
        return re.sub(self.phrasing.not_in_a_name, "", plain_slug(name)) or name.casefold()


@lru_cache(maxsize=1024)
def save_against(effect: str) -> SaveOr | None:
    """Return the save in an effect such as "WIL save or paralysed", if it has one."""
    for phrasing in _PHRASINGS:
        if found := re.search(phrasing.save_or, effect.casefold()):
            return SaveOr(phrasing.scores[found[1]], bool(found[2]))
    return None


def workings_of(manoeuvre: Manoeuvre, titan: Titan) -> Brace | SpecialAttack | None:
    """Return what the tracker can play of a manoeuvre, if anything."""
    blows = _read(manoeuvre.effect)
    if not isinstance(blows, _Blows):
        return blows
    slot = _slot_of(manoeuvre, titan)
    weapon = _attack_at(slot, titan) if slot else Attack(die=blows.die)
    if not weapon.die:
        return None
    attack = weapon.changed(name=english(manoeuvre.title), blast=blows.is_blast)
    return SpecialAttack(attack, blows.count)


def braces_of(titan: Titan) -> list[int]:
    """Return each amount of Armour that a titan's manoeuvres can add."""
    found = (_read(each.effect) for each in titan.manoeuvres)
    return list(dict.fromkeys(each.armour for each in found if isinstance(each, Brace)))


def lost_weapon(manoeuvre: Manoeuvre, titan: Titan) -> str:
    """Return the attack that a manoeuvre names, if the titan has none of that name with a die."""
    blows = _read(manoeuvre.effect)
    return blows.weapon if isinstance(blows, _Blows) and not workings_of(manoeuvre, titan) else ""


def rearmed(titan: Titan, place: Place, attacks: list[Attack], gone: int | None = None) -> Titan:
    """Return a titan with a unit's attacks changed, or one `gone`. Manoeuvres keep their own."""
    unit = titan.unit(place).to_data() | {"attacks": attacks}
    after = titan.changed(units=dict(titan.units) | {place.value: unit})
    slot = None if gone is None else (place, gone)
    return after.changed(manoeuvres=[_following(m, titan, after, slot) for m in titan.manoeuvres])


def _following(manoeuvre: Manoeuvre, before: Titan, after: Titan, gone: Slot | None) -> Manoeuvre:
    """A new name is written in the effect's own language."""
    old, blows = _slot_of(manoeuvre, before), _read(manoeuvre.effect)
    if not old or not isinstance(blows, _Blows) or old == gone:
        return manoeuvre
    place, index = old
    new = (place, index - 1) if gone and gone[0] is place and gone[1] < index else old
    if (name := blows.name_of(_attack_at(new, after))) != blows.name_of(_attack_at(old, before)):
        strike = blows.phrasing.strikes[blows.count - 1]
        manoeuvre = manoeuvre.changed(effect=f"{strike} {name} {blows.whom}")
    return tied_to(new, manoeuvre, after)


def tied_to(slot: Slot, manoeuvre: Manoeuvre, titan: Titan) -> Manoeuvre:
    """Return a manoeuvre that strikes with that very attack, of all that have the name."""
    by_name, slots = manoeuvre.changed(namesake=None), _namesakes(manoeuvre, titan)
    if slot not in slots or _slot_of(by_name, titan) == slot:
        return by_name
    return manoeuvre.changed(namesake=slots.index(slot) + 1)


def _slot_of(manoeuvre: Manoeuvre, titan: Titan) -> Slot | None:
    """Of several with the name, the one that the manoeuvre says, or the first with a die."""
    slots = _namesakes(manoeuvre, titan)
    if manoeuvre.namesake and manoeuvre.namesake <= len(slots):
        return slots[manoeuvre.namesake - 1]
    return min(slots, key=lambda slot: not _attack_at(slot, titan).die, default=None)


def _namesakes(manoeuvre: Manoeuvre, titan: Titan) -> list[Slot]:
    """The attacks that have the name in its effect."""
    blows = _read(manoeuvre.effect)
    if not isinstance(blows, _Blows) or blows.die:
        return []
    return [
        (place, index)
        for place in Place
        for index, attack in enumerate(titan.unit(place).attacks)
        if blows.names(attack)
    ]


@lru_cache(maxsize=1024)
def _read(effect: str) -> Brace | _Blows | None:
    words = effect.casefold().lstrip("¡").rstrip(".!")
    for phrasing in _PHRASINGS:
        if brace := re.fullmatch(phrasing.brace, words):
            return Brace(int(brace[1]))
        if found := re.fullmatch(phrasing.blows, words):
            weapon = found["weapon"] or found.groupdict().get("weapon_first") or ""
            count = phrasing.counts.get(found["count"], 1)
            return _Blows(phrasing, count, found["die"], weapon, found["whom"], bool(found["area"]))
    return None


def _attack_at(slot: Slot, titan: Titan) -> Attack:
    return titan.unit(slot[0]).attacks[slot[1]]
