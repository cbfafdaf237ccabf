"""A kaiju with its picks looked up: its dice, their effects, and what it may still take."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from webapp.games.savage_kaiju.document import Kaiju, handle_of
from webapp.games.savage_kaiju.rules import traits
from webapp.games.savage_kaiju.rules.catalogue import index_of
from webapp.games.savage_kaiju.rules.entries import TIMES_LIMIT, Asks, Entry, Kind, Weight, key_of
from webapp.games.savage_kaiju.rules.traits import SKILLS, STARTS, TRAITS, Die, TraitRoll, label_of
from webapp.games.savage_kaiju.rules.words import TRAIT, need_worded, worded
from webapp.i18n import _, later
from webapp.i18n.formats import joined

CHOOSABLE = {Asks.ATTRIBUTE: traits.ATTRIBUTES, Asks.SKILL: tuple(SKILLS)}

_TRAIT_AND_DIE = re.compile(r"(.+?) ?(d(?:4|6|8|10|12(?:\+\d{1,2})?))\+?", re.IGNORECASE)
_NOT = re.compile(r"not (.+)", re.IGNORECASE)
_OR = re.compile(r" or ", re.IGNORECASE)


@dataclass(frozen=True)
class Taken:
    """A pick with its entry. A name in no catalogue gets an empty entry, and is not `known`."""

    kind: Kind
    index: int
    entry: Entry
    known: bool
    weight: Weight | None
    choice: str
    note: str

    @property
    def path(self) -> str:
        """Its place in the document."""
        return f"{self.kind}[{self.index}]"

    @property
    def name(self) -> str:
        """The catalogue's spelling of its name."""
        return self.entry.name

    @property
    def title(self) -> str:
        """Its name for people."""
        return worded(self.kind, self.name)

    @property
    def choice_label(self) -> str:
        """Its choice for people."""
        return choice_worded(self.entry, self.choice)

    @property
    def label(self) -> str:
        """Its title with what was chosen, such as "Phobia (Major, mice)"."""
        return later(_with_aside, self.title, self.weight and self.weight.label, self.choice_label)

    @property
    def handle(self) -> str:
        """Its name for buttons."""
        return handle_of(self.name, self.weight, self.choice)

    @property
    def text(self) -> str:
        """The player's words for it, or else the catalogue's."""
        return self.note or worded("text", self.entry.text)

    @property
    def trait(self) -> str | None:
        """The trait that was chosen for it, if that is one that it allows."""
        trait = traits.trait_named(self.choice)
        return trait if self.entry.asks and trait in CHOOSABLE[self.entry.asks] else None

    @property
    def effects(self) -> Mapping[str, int]:
        """The numbers that it moves."""
        major = self.entry.major_effects if self.weight is Weight.MAJOR else None
        return major or self.entry.effects


def choice_worded(entry: Entry, choice: str) -> str:
    """Return a choice for people. Only one that its entry offers is the game's own word."""
    if entry.asks:
        return worded(TRAIT, choice)
    return worded("options", choice) if choice in entry.options else choice


def _with_aside(name: str, *words: str | None) -> str:
    aside = joined(filter(None, words))
    return f"{name} ({aside})" if aside else str(name)


class Build:
    """A kaiju with its picks looked up, and the dice that follow from them."""

    def __init__(self, kaiju: Kaiju) -> None:
        self.kaiju = kaiju
        self.npc, self.given = kaiju.npc, kaiju.given
        self.is_wild_card = bool(self.given.get("wild_card", True))
        self.rank = traits.Rank.after(kaiju.advances)
        self.starts = dict(STARTS)
        self._written = {trait: kaiju.written(trait) for trait in TRAITS}
        picks = [taken for kind in Kind for taken in looked_up(kaiju, kind)]
        # Those with a choice go first, so that the rest are guessed from what is left to explain.
        for taken in picks:
            self._grant(taken)
        self.taken = tuple(each if each.choice else self._guessed(each) for each in picks)
        self.dice = {trait: self._final(trait) for trait in TRAITS}
        self.skills = tuple(skill for skill in SKILLS if self.dice[skill])  # that it has
        self._by_name: dict[str, Taken] = {}
        self._bonuses: Counter[str] = Counter()
        for each in reversed(self.taken):
            self._by_name |= dict.fromkeys(map(key_of, (each.name, *each.entry.also)), each)
            self._bonuses.update(each.effects)

    def of(self, kind: Kind) -> list[Taken]:
        """Return its abilities, its Hindrances or its Edges."""
        return [each for each in self.taken if each.kind is kind]

    def named(self, name: str) -> Taken | None:
        """Return its first pick that goes by this name."""
        return self._by_name.get(key_of(name))

    def chose(self, name: str, choice: str) -> bool:
        """Say whether it has taken an entry with this choice, such as "Cold"."""
        first = self.named(name)
        same = (each for each in self.taken if first and each.entry == first.entry)
        return any(key_of(each.choice) == key_of(choice) for each in same)

    def grouped(self, kind: Kind) -> list[tuple[str, Taken]]:
        """Return each different pick once, with a label such as "Armor +2 ×3"."""
        alike: dict[str, list[Taken]] = {}
        for each in self.of(kind):
            alike.setdefault(each.handle, []).append(each)
        groups = ((same[0], len(same)) for same in alike.values())
        return [(f"{first.label} ×{n}" if n > 1 else first.label, first) for first, n in groups]

    def cap(self, trait: str) -> Die:
        """Return the highest die that a trait may have."""
        if self.npc:
            return traits.D12 + traits.BONUS_LIMIT
        return traits.FIXED_CAPS.get(trait) or traits.D12 + (self.starts[trait] - STARTS[trait])

    def floor(self, trait: str) -> Die:
        """Return the lowest die that a trait may have."""
        return min(STARTS[trait], traits.D4) if self.npc else self.starts[trait]

    def bonus(self, effect: str) -> int:
        """Return how far its picks move one of the numbers in `EFFECTS`."""
        return self._bonuses[effect]

    def bonuses(self, effect: str) -> dict[str, int]:
        """Return the parts of that bonus, by the title of what gives each."""
        parts: Counter[str] = Counter()
        for each in self.taken:
            if effect in each.effects:
                parts[each.title] += each.effects[effect]
        return {name: amount for name, amount in parts.items() if amount}

    def roll_bonus(self, trait: str) -> int:
        """Return what its picks add to a trait's rolls."""
        chosen = (each for each in self.taken if each.entry.asks and each.trait == trait)
        return self.bonus(trait) + sum(each.effects.get("chosen_rolls", 0) for each in chosen)

    def roll(self, trait: str) -> TraitRoll:
        """Return a trait's roll, with all that its picks add."""
        die = self.dice[trait]
        modifier = die.bonus + self.roll_bonus(trait)
        return TraitRoll(label_of(trait), die.sides, modifier, self.is_wild_card)

    def dice_text(self, named: Iterable[str]) -> str:
        """Return these traits with their dice, such as "Fighting d8, Notice d6"."""
        return ", ".join(f"{label_of(each)} {self.dice[each]}" for each in named)

    def _final(self, trait: str) -> Die:
        written = self._written[trait]
        return written if self.npc or written < STARTS[trait] else max(written, self.starts[trait])

    def _grant(self, taken: Taken) -> None:
        steps = taken.effects.get("chosen_steps", 0)
        if steps > 0 and (trait := taken.trait):
            start = self.starts[trait]
            self.starts[trait] = max(start, Die(steps)) if trait in SKILLS else start + steps

    def _guessed(self, taken: Taken) -> Taken:
        """Free steps with no trait named go to a die that the file shows raised."""
        steps = taken.effects.get("chosen_steps", 0)
        if not taken.entry.asks or steps <= 0:
            return taken
        written, starts, free = self._written, self.starts, traits.UNTRAINED + steps
        raised = [each for each in CHOOSABLE[taken.entry.asks] if written[each] > starts[each]]
        raised = [t for t in raised if t not in SKILLS or starts[t] < free <= written[t]]
        if not raised:
            return taken
        trait = max(raised, key=lambda each: written[each] - self.cap(each))
        guessed = replace(taken, choice=label_of(trait).english)
        self._grant(guessed)
        return guessed


def looked_up(kaiju: Kaiju, kind: Kind) -> Iterator[Taken]:
    """Yield a kaiju's picks of one kind as they are written, before any choice is guessed."""
    index = index_of(kind, kaiju.catalogue)
    for place, written in enumerate(kaiju.picks(kind)):
        pick, found = index.resolve(written)
        entry = found or Entry(name=pick.name)
        weight = pick.severity or entry.severity or Weight.MINOR
        trait = traits.trait_named(pick.choice) if entry.asks else None
        choice = pick.choice or _option_in(pick.name, entry)
        yield Taken(
            kind=kind,
            index=place,
            entry=entry,
            known=found is not None,
            weight=weight if kind is Kind.HINDRANCES else None,
            choice=label_of(trait).english if trait else choice,
            note=pick.note,
        )


def _option_in(name: str, entry: Entry) -> str:
    """The choice that another name of an entry makes, as "Immune to Poison" does."""
    named = [each for each in entry.options if key_of(each) in key_of(name)]
    return named[0] if len(named) == 1 and key_of(name) != key_of(entry.name) else ""


def missing_for(entry: Entry, build: Build) -> Iterator[str]:
    """Yield each requirement that is not met, in words that follow "needs"."""
    if build.npc:
        return
    if entry.rank and build.rank.number < entry.rank.number:
        yield _("{rank} Rank", rank=entry.rank.label)
    for need in entry.needs:
        if unwanted := _NOT.fullmatch(need):
            if build.named(unwanted[1]):
                yield _("a kaiju without {name}", name=need_worded(unwanted[1]))
        elif not _is_met(need, build):
            yield need_worded(need)


def most_times(entry: Entry, build: Build) -> int:
    """Return how often a kaiju may take an entry, with any one choice."""
    if build.npc and entry.effects:
        return TIMES_LIMIT
    return build.rank.number + 1 if entry.once_per_rank else entry.times


def with_renamed(entry: Entry, old: str, new: str) -> Entry:
    """Return an entry with another's new name, wherever its requirements name that one."""

    def renamed(need: str) -> str:
        if key_of(need) == key_of(old):
            return new
        if unwanted := _NOT.fullmatch(need):
            return f"not {new}" if key_of(unwanted[1]) == key_of(old) else need
        return " or ".join(new if key_of(each) == key_of(old) else each for each in _OR.split(need))

    needs = tuple(map(renamed, entry.needs))
    return entry if needs == entry.needs else entry.changed(needs=needs)


def _is_met(need: str, build: Build) -> bool:
    if build.named(need):
        return True
    die = None
    # Backwards, because in "Athletics or Shooting d8" the die is for both.
    for option in reversed(_OR.split(need)):
        if match := _TRAIT_AND_DIE.fullmatch(option):
            option, die = match[1], Die.read(match[2])
        trait = traits.trait_named(option)
        if (build.dice[trait] >= (die or traits.D4)) if trait else build.named(option):
            return True
    return False
