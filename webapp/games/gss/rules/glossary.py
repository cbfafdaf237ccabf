"""The narrator's glossary: the traits and manoeuvres that some monsters have, each just once.

Every monster carries its own meanings, so that its file is whole wherever it goes.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from webapp.games.gss.document import Entry, GssMonster
from webapp.i18n import _, lazy
from webapp.i18n.formats import listed

SHELVES = {"traits": lazy("Traits"), "manoeuvres": lazy("Manoeuvres")}  # each with its heading


@dataclass
class Term:
    """A trait or a manoeuvre, with who has it and what they say it means."""

    name: str
    users: list[str] = field(default_factory=list)
    meanings: dict[str, list[str]] = field(default_factory=dict)  # each with who says so

    @property
    def text(self) -> str:
        """Its meaning, or all of them with whose they are."""
        if len(self.meanings) < 2:
            return "".join(self.meanings)
        return " ".join(
            _("For {names}: {meaning}", names=listed(who), meaning=text)
            for text, who in self.meanings.items()
        )

    @property
    def entry(self) -> Entry:
        """It as a monster would hold it, with its first meaning."""
        return Entry(name=self.name, text=next(iter(self.meanings), ""))


def glossary_of(monsters: Iterable[GssMonster], shelf: str = "traits") -> list[Term]:
    """Return these monsters' terms from A to Z. One that gives no meaning shares another's."""
    terms: dict[str, Term] = {}
    for monster in monsters:
        for entry in getattr(monster, shelf):
            term = terms.setdefault(entry.name.casefold(), Term(entry.name))
            sharers = term.meanings.setdefault(entry.text, []) if entry.text else []
            for names in (term.users, sharers):
                if monster.title not in names:
                    names.append(monster.title)
    return [terms[key] for key in sorted(terms) if key]


def redefined(monster: GssMonster, shelf: str, meant: Entry) -> GssMonster:
    """Return the monster with this meaning for the term, if it has the term."""
    entries = [
        entry.changed(text=meant.text) if entry.name.casefold() == meant.name.casefold() else entry
        for entry in getattr(monster, shelf)
    ]
    return monster.changed(**{shelf: entries})
