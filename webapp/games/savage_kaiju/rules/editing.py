"""Changes to a build: a pick taken or dropped, a die stepped, or an entry amended."""

import re
from dataclasses import dataclass

from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.games.savage_kaiju.document import Kaiju, Pick, pick_from
from webapp.games.savage_kaiju.rules.build import Build, Taken, looked_up, most_times, with_renamed
from webapp.games.savage_kaiju.rules.catalogue import built_in, index_of, named_in
from webapp.games.savage_kaiju.rules.damage import OWN_DICE_WORDS, in_english_dice
from webapp.games.savage_kaiju.rules.entries import Catalogue, Entry, Kind, Listing, key_of
from webapp.games.savage_kaiju.rules.traits import D6, SKILLS, TRAITS
from webapp.i18n import _, lazy

ATTACK_EXAMPLE = lazy("Death Ray 4d12, AP 20")

# Every command imports this module, so its patterns are compiled only when they are used.
_OWN_DICE, _DICE = rf"(?:{OWN_DICE_WORDS})\b", r"\d*d\d+!?"
_MORE = rf"(?: ?[-+−–] ?(?:{_DICE}|{_OWN_DICE}|\d+))*"
# A name may have the word "Strength" in it, so damage with dice is looked for first.
_DAMAGES = (rf"(?:{_OWN_DICE} ?\+ ?)?{_DICE}{_MORE}", _OWN_DICE + _MORE)
_PIERCING = r"\b(?:AP|PA):? ?(\d+)\b"
_WAYS = {
    "fighting": r"\b(?:fighting|melee|reach|pelear|cuerpo a cuerpo|alcance)\b",
    "athletics": r"\b(?:athletics|thrown|atletismo)\b",
    "shooting": r"\b(?:shooting|ranged?|disparar|a distancia)\b",
}

_SPANISH_WAYS = {"fighting": "pelear", "athletics": "atletismo", "shooting": "disparar"}


def has_room_for(build: Build, kind: Kind, entry: Entry, choice: str = "") -> bool:
    """Say whether an entry may be taken once more."""
    same = [each for each in build.of(kind) if each.name == entry.name]
    if entry.has_choices:
        same = [each for each in same if key_of(each.choice) == key_of(choice)]
    return len(same) < most_times(entry, build)


def take(kaiju: Kaiju, kind: Kind, handle: str) -> Kaiju:
    """Add a pick, in place of any other version of it, whose player's words it keeps."""
    build = Build(kaiju)
    pick, entry = index_of(kind, kaiju.catalogue).resolve(pick_from(handle))
    if entry is None:
        return kaiju.changed(**{kind.value: (*kaiju.picks(kind), pick)})
    if kind is Kind.HINDRANCES:
        pick = pick.changed(severity=pick.severity or entry.severity or "minor")
    replaced = {each.index: each for each in build.of(kind) if _gives_way(each, entry, pick)}
    if not replaced and not has_room_for(build, kind, entry, pick.choice):
        return kaiju
    for old in replaced.values():
        own_choice = "" if entry.has_choices or old.entry.has_choices else old.choice
        pick = pick.changed(note=pick.note or old.note, choice=pick.choice or own_choice)
    picks = [each for index, each in enumerate(kaiju.picks(kind)) if index not in replaced]
    picks.insert(picks.index(pick) if pick in picks else len(picks), pick)
    return _with_dice_following(kaiju, kaiju.changed(**{kind.value: picks}))


def _gives_way(old: Taken, entry: Entry, pick: Pick) -> bool:
    """Whether it is another of the family, or the same Hindrance in the other size."""
    if old.name != entry.name:
        return bool(entry.family) and key_of(old.entry.family) == key_of(entry.family)
    is_alike = not entry.has_choices or key_of(old.choice) == key_of(pick.choice)
    return is_alike and old.weight not in (None, pick.severity)


def drop(kaiju: Kaiju, kind: Kind, handle: str) -> Kaiju:
    """Take off the last such pick. It goes by name, as another tab may move them."""
    places = [each.index for each in Build(kaiju).of(kind) if handle in (each.handle, each.label)]
    kept = [each for index, each in enumerate(kaiju.picks(kind)) if index not in places[-1:]]
    return _with_dice_following(kaiju, kaiju.changed(**{kind.value: kept}))


def _with_dice_following(before: Kaiju, after: Kaiju) -> Kaiju:
    """When free steps come or go, the dice move with them, and what was bought stays bought."""
    old, new = Build(before), Build(after)
    dice = {}
    for trait in (each for each in TRAITS if old.starts[each] != new.starts[each]):
        die, start = old.dice[trait], new.starts[trait]
        is_bought_skill = trait in SKILLS and die > old.starts[trait]
        dice[trait] = max(die, start) if is_bought_skill else start + (die - old.starts[trait])
    return after.with_dice(dice) if dice else after


def stepped(kaiju: Kaiju, trait: str, steps: int) -> Kaiju:
    """Move a trait's die up or down. One that is out of bounds moves back inside them."""
    build = Build(kaiju)
    die = max(min(build.dice[trait] + steps, build.cap(trait)), build.floor(trait))
    return kaiju.with_dice({trait: die})


def read_attack(text: str) -> Entry:
    """Read a line such as "Death Ray 4d12, AP 20". Damage with no Str in it is a shot."""
    lines = (re.fullmatch(rf"(?i)(.+?)[ :,(]+({damage})(?!\w)(.*)", text) for damage in _DAMAGES)
    if not (found := next(filter(None, lines), None)):
        raise Refusal(
            _(
                "Give a name and then damage, like “{example}”, not {text}.",
                example=ATTACK_EXAMPLE,
                text=quoted(text),
            )
        )
    name, damage, rest = found.groups()
    piercing = re.search(_PIERCING, rest, re.IGNORECASE)
    usual = "fighting" if re.search(_OWN_DICE, damage, re.IGNORECASE) else "shooting"
    skill = next((way for way, words in _WAYS.items() if re.search(words, rest, re.I)), usual)
    words = re.sub(_PIERCING, "", rest, count=1, flags=re.IGNORECASE)
    words = re.sub(r"^ (?:damage|de daño)", "", words)
    parts = (each.strip(" .") for each in re.split("[,;()]", words))
    return Entry.read(
        {
            "name": name,
            "damage": in_english_dice(damage),
            "ap": piercing and piercing[1],
            "skill": skill,
            "text": ", ".join(
                each for each in parts if each.lower() not in ("", skill, _SPANISH_WAYS[skill])
            ),
        }
    )


def with_attack(kaiju: Kaiju, text: str) -> Kaiju:
    """Give a kaiju the attack that a line describes, in place of any of the same name.

    If it lacks the skill that the attack rolls, it gets an average die in that.
    """
    entry = read_attack(text)
    if entry.skill and not kaiju.written(entry.skill):
        kaiju = kaiju.with_dice({entry.skill: D6})
    kaiju = Amendment(Kind.ABILITIES, entry.name, entry).of_kaiju(kaiju)
    if any(each.entry == entry for each in looked_up(kaiju, Kind.ABILITIES)):
        return kaiju
    return kaiju.changed(abilities=(*kaiju.abilities, Pick(name=entry.name)))


@dataclass(frozen=True)
class Amendment:
    """A change to one listing. Made twice, or on a newer catalogue, it changes no other."""

    part: str  # a list of the catalogue
    old_name: str  # empty where the listing is new
    new: Listing | None  # None where it is thrown away

    def of_catalogue(self, own: Catalogue) -> Catalogue:
        """Return a catalogue with the change made. Requirements follow a rename."""
        gone = {key_of(name) for name in (self.old_name, self.new.name if self.new else "")}
        kept = [each for each in getattr(own, self.part) if key_of(each.name) not in gone]
        own = own.changed(**{self.part: [*kept, self.new] if self.new else kept})
        if not (self.new and self.old_name and self._kind) or _is_listed(self.old_name, own):
            return own
        names = (self.old_name, self.new.name)
        lists = {kind.value: [with_renamed(each, *names) for each in own.of(kind)] for kind in Kind}
        return own.changed(**lists)

    def of_kaiju(self, kaiju: Kaiju) -> Kaiju:
        """Return a kaiju with the change made, in its catalogue and in its picks."""
        after = kaiju.changed(catalogue=self.of_catalogue(kaiju.catalogue))
        if not self._kind:
            return after
        picks: list[Pick | None] = list(kaiju.picks(self._kind))
        for taken in self.picks_on(kaiju):
            picks[taken.index] = self._in_place_of(taken, kaiju.picks(self._kind)[taken.index])
        return _with_dice_following(kaiju, after.changed(**{self.part: list(filter(None, picks))}))

    def picks_on(self, kaiju: Kaiju) -> list[Taken]:
        """Return a kaiju's picks of the listing, as it was."""
        picks = looked_up(kaiju, self._kind) if self._kind else ()
        return [each for each in picks if key_of(each.name) == key_of(self.old_name)]

    @property
    def is_built_in(self) -> bool:
        """Whether the listing had a built-in name, which stays in the list whatever happens."""
        return named_in(getattr(built_in(), self.part), self.old_name) is not None

    @property
    def _kind(self) -> Kind | None:
        return Kind(self.part) if self.part in list(Kind) else None

    def _in_place_of(self, taken: Taken, written: Pick) -> Pick | None:
        if not self.new:
            return written if self.is_built_in else None
        if self.new.name == taken.name:
            return written
        return written.changed(name=self.new.name, severity=taken.weight, choice=taken.choice)


def renamed_from(old: Listing, new: Listing, part: str) -> Listing:
    """Return the new listing. A built-in entry keeps its old name too, as rules go by that."""
    is_renamed = key_of(new.name) != key_of(old.name)
    if isinstance(new, Entry) and is_renamed and named_in(getattr(built_in(), part), old.name):
        return new.changed(also=[old.name])
    return new


def _is_listed(name: str, own: Catalogue) -> bool:
    return any(named_in(index_of(kind, own).entries, name) for kind in Kind)
