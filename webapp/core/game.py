"""What a game gives the rest of Stompsheet. Shared code never asks which game it has."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from importlib.resources import files
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, cast

from webapp.core.document import M, Monster
from webapp.core.looks import Features, Looks
from webapp.core.notation import Notation
from webapp.core.paper import Printables
from webapp.core.part import Part
from webapp.core.report import Budget, NamedRoll, Problem, Report, Severity, Stat, Summary
from webapp.core.wording import texts_in
from webapp.core.words import quoted, slug
from webapp.errors import Refusal
from webapp.i18n import _, cache_per_language, lazy, speaking
from webapp.i18n.data import translated
from webapp.i18n.languages import languages

if TYPE_CHECKING:
    from webapp.core.fight.referee import Referee


@dataclass(frozen=True)
class Starter(Generic[M]):
    """A ready-made monster. `key` is its kind as a slug, such as "fire-lizard"."""

    key: str
    monster: M
    label: str = ""  # its kind in words, such as "Fire lizard"

    def is_behind(self, monster: M) -> bool:
        """Whether a monster still has this starter's name within its own, or all its looks."""
        looks = self.monster.looks
        # Every save asks this of every starter, and comparing all the looks is slow.
        has_looks = monster.looks.body == looks.body and monster.looks == looks != Looks()
        return has_looks or _whole_words(self.monster.name) in _whole_words(monster.name)


@lru_cache(maxsize=256)
def _whole_words(name: str) -> str:
    return f"-{slug(name)}-"


class Game(ABC, Generic[M]):
    """One game. Its package holds an instance named `GAME`, beside a file `starters.json`.

    `notation`, `printables` and `referee` import their modules when they are called, so that
    checking a monster loads none of them.
    """

    key: str
    title: str
    tagline: str
    crown: str = lazy("Champion")  # the title of whoever leads a season
    document: type[M]
    house_rules: type[Part] = Part  # what the host of a table may set for this game
    # For each data file in its package, the fields whose texts are translated.
    worded: ClassVar[Mapping[str, Collection[str]]] = {"starters.json": ()}
    # The context of a file's texts, where they are short words that mean other things elsewhere.
    word_contexts: ClassVar[Mapping[str, str]] = {}
    attack_example = ""  # a line that `with_attack` reads, if it reads any
    attack_help = ""  # what else such a line may say

    def __reduce__(self) -> str:
        """Pickle it by name, so that a worker uses its own."""
        return "GAME"

    def worded_in(self, file: str) -> Collection[str]:
        """Return the fields of a data file that are translated. A starter's label always is."""
        return (*self.worded[file], "label") if file == "starters.json" else self.worded[file]

    def own(self, monster: Monster, field: str = "") -> M:
        """Return a monster as one of this game's, or refuse it."""
        if monster.system != self.key:
            message = _(
                "{name} is from another game. Pick one of {game}.",
                name=monster.title,
                game=self.title,
            )
            raise Refusal(message, field)
        return cast(M, monster)

    @abstractmethod
    def blank(self, name: str) -> M:
        """The monster that the wizard starts from."""

    @abstractmethod
    def surprise(self, random: Random) -> M:
        """A random monster that is legal and makes sense as a creature."""

    @abstractmethod
    def invent_name(self, random: Random) -> str:
        """Return a name for a new monster."""

    @abstractmethod
    def derived(self, monster: M) -> Iterable[Stat]:
        """Return the values that follow from a monster's choices."""

    @abstractmethod
    def problems(self, monster: M) -> Iterable[Problem]:
        """Return what breaks the rules, or is worth a second look."""

    @abstractmethod
    def rolls(self, monster: M) -> Iterable[NamedRoll]:
        """Return the rolls that the dice page offers for a monster."""

    @abstractmethod
    def summary(self, monster: M) -> Summary:
        """Return a monster at a glance, for lists, cards and rosters."""

    @abstractmethod
    def features(self, monster: M) -> Features:
        """Return what a monster's build shows in its picture."""

    def keywords(self, monster: M) -> Iterable[str]:
        """Each thing that it has or does: by its owner's name for it, and by the game's."""
        return (name for name, _ in self.summary(monster).abilities)

    @abstractmethod
    def printables(self) -> Printables[M]:
        """Return its record sheet, and whatever else it prints."""

    @abstractmethod
    def referee(self) -> "type[Referee[M, Any]]":
        """Return the rules of its fights."""

    def notation(self) -> Notation[M]:
        """Return how its monsters are written as stat blocks and in spreadsheets."""
        return Notation()

    def budgets(self, monster: M) -> Iterable[Budget]:
        """Return the points that a monster has to spend."""
        return ()

    def attacks(self, monster: M) -> Sequence[tuple[str, str]]:
        """Return the name and the effect of each attack that a monster has been given."""
        return ()

    def with_attack(self, monster: M, line: str) -> M:
        """Give a monster the attack that a line describes, or refuse the line."""
        raise Refusal(_("{title} has no attacks to add.", title=self.title))

    def without_attack(self, monster: M, index: int) -> M:
        """Take off one of its `attacks`."""
        return monster

    def at_table(self, monster: M, house_rules: Part) -> M:
        """The monster under a table's house rules, which by default are fields that it takes."""
        return monster.changed(**dict(house_rules))

    def own_rules(self, monster: M) -> dict[str, object]:
        """Return the monster's own values for the numbers that a table may set."""
        ruled = ((name, value) for name, value in monster if name in self.house_rules.model_fields)
        return {name: value for name, value in ruled if not isinstance(value, Part)}

    def off_table(self, monster: M, house_rules: Part, own_rules: Mapping[str, object]) -> M:
        """Give a monster back the numbers that a table set, unless it was built up to need them."""
        for name, value in own_rules.items():
            back = monster.changed(**{name: value})
            was_set = dict(self.at_table(back, house_rules)).get(name) != value
            if was_set and len(self.report(back).errors) <= len(self.report(monster).errors):
                monster = back
        return monster

    def notices(self, monsters: Sequence[M]) -> Iterable[str]:
        """What a table should know before these monsters share a fight or a pack."""
        return ()

    def report(self, monster: M) -> Report:
        """Return all that the rules make of a monster. An NPC has no budget, and is legal."""
        problems, npc = self.problems(monster), monster.npc
        return Report(
            name=monster.name,
            system=self.key,
            budgets=() if npc else tuple(self.budgets(monster)),
            derived=tuple(self.derived(monster)),
            problems=(*(map(_pardoned, problems) if npc else problems), *_common_problems(monster)),
            list_rolls=partial(self.rolls, monster),
            npc=npc,
        )

    def search_words(self, monster: M) -> Iterable[str]:
        """All that a person might look for it by, each once, and its name first."""
        behind = [each for each in self.starters if each.is_behind(monster)]
        kinds = (*(each.key.replace("-", " ") for each in behind), *(each.label for each in behind))
        what_it_is = (self.summary(monster).kind, *kinds, monster.looks.body)
        words = (monster.title, *what_it_is, *self.keywords(monster))
        return tuple(dict.fromkeys(str(each) for each in words if each))

    @property
    def starters(self) -> tuple[Starter[M], ...]:
        """The monsters in the package's `starters.json`, in the language being spoken."""
        return _starters_of(self)

    def suggestions(self) -> Iterable[str]:
        """Return the words that its wizard offers, for fields that also take a player's own."""
        return ()

    @cached_property
    def own_words(self) -> frozenset[str]:
        """Those and its starters' words, case-folded. No host is asked to approve them."""
        words: list[str] = []
        for each in languages().values():
            with speaking(each):
                words += map(str, self.suggestions())
                words += (text for starter in self.starters for text in texts_in(starter.monster))
        return frozenset(text.casefold() for text in words)

    @property
    def mascot(self) -> Starter[M]:
        """The starter whose picture stands for the game."""
        return self.starters[0]


@cache_per_language(None)
def _starters_of(game: Game[M]) -> tuple[Starter[M], ...]:
    text = files(type(game).__module__).joinpath("starters.json").read_text(encoding="utf-8")
    starters = []
    for key, data in translated(json.loads(text), game.worded_in("starters.json")).items():
        label = data.pop("label", "")
        starters.append(Starter(key, game.document.read({"system": game.key, **data}), label))
    return tuple(starters)


def _pardoned(problem: Problem) -> Problem:
    is_error = problem.severity is Severity.ERROR
    return replace(problem, severity=Severity.WARNING) if is_error else problem


def _common_problems(monster: Monster) -> Iterator[Problem]:
    if not monster.name:
        yield Problem(Severity.WARNING, "name", _("Every monster needs a name. Type one in."))
    for path, meant in monster.unknown_fields():
        message = _(
            "We don't know the field {path}. It is kept, but does nothing.", path=quoted(path)
        )
        if meant:
            message += " " + _("Did you mean “{meant}”?", meant=meant)
        if why := monster.why_unread(path):
            message = _(
                "The field {path} is kept, but does nothing. {why}", path=quoted(path), why=why
            )
        yield Problem(Severity.WARNING, path, message)
