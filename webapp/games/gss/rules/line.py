"""The one-line stat block, and the legend of its abbreviations."""

from collections.abc import Iterable
from dataclasses import dataclass

from webapp.games.gss.document import (
    HIGHEST_TIER,
    SHORT_NAMES,
    STAT_WORDS,
    Attack,
    GssMonster,
    Role,
)
from webapp.games.gss.rules.roles import in_play
from webapp.i18n import _, lazy, lazy_pgettext
from webapp.i18n.formats import joined

DAMAGE = lazy_pgettext("abbreviation", "Dmg")
ACTIONS = lazy_pgettext("abbreviation", "SA")
REACTIONS = lazy_pgettext("abbreviation", "Rea")
ATTACKS = lazy_pgettext("abbreviation", "Atk")
MANOEUVRES = lazy_pgettext("abbreviation", "Mnv")
TRAITS = lazy_pgettext("abbreviation", "Traits")
MIND_EFFECTS = {True: lazy("mind effects work"), False: lazy("mind effects fail")}
NO_STATISTICS = lazy("no statistics")
# Where each number of a role goes, by its labels in English and in Spanish.
NUMBERS = {
    **dict.fromkeys(("dmg", "damage", "dice", "daño", "dados"), ("horde", "dice")),
    **dict.fromkeys(("sa", "actions", "special-actions"), ("horde", "actions")),
    **dict.fromkeys(("ae", "acciones", "acciones-especiales"), ("horde", "actions")),
    **dict.fromkeys(("rea", "reactions", "reacciones"), ("", "reactions")),
}
_MEANINGS = {short: STAT_WORDS[name] for name, short in SHORT_NAMES.items()} | {
    DAMAGE: lazy("a horde's damage dice"),
    ACTIONS: lazy("special actions a round"),
    REACTIONS: lazy("reactions a round"),
    ATTACKS: lazy("attacks, with their damage"),
    MANOEUVRES: lazy("manoeuvres against smaller foes"),
}

Pair = tuple[str, str]  # a label and its value; either may be empty


@dataclass(frozen=True)
class StatLine:
    """A monster's line, in pieces that a page can set in bold or in columns."""

    name: str
    kind: str
    physical: tuple[Pair, ...]
    others: tuple[Pair, ...]  # the numbers of its role, and the narrator's own
    lists: tuple[Pair, ...]

    @property
    def groups(self) -> list[tuple[Pair, ...]]:
        """What stands between semicolons, after the kind."""
        return [each for each in (self.physical + self.others, *zip(self.lists)) if each]

    @property
    def body(self) -> str:
        """All that follows the name."""
        groups = (", ".join(joined(piece, " ").strip() for piece in each) for each in self.groups)
        return "; ".join((self.kind, *groups))

    def __str__(self) -> str:
        return f"{self.name}: {self.body}"


def line_of(monster: GssMonster) -> StatLine:
    """Return a monster's line, without what its role has no use for."""
    monster = in_play(monster)
    horde = monster.horde
    numbers = {DAMAGE: horde.dice or None, ACTIONS: horde.actions, REACTIONS: monster.reactions}
    others: list[tuple[str, str]] = [
        (label, str(value)) for label, value in numbers.items() if value is not None
    ]
    if monster.role is Role.KAIJU:
        others.append(("", NO_STATISTICS))
    if monster.kaiju.mind_effects is not None:
        others.append(("", MIND_EFFECTS[monster.kaiju.mind_effects]))
    for label, value in monster.stats.own.items():
        others.append((label, str(value) if isinstance(value, int) else f"= {value or '?'}"))
    lists = {
        ATTACKS: ", ".join(map(attack_text, monster.attacks)),
        MANOEUVRES: ", ".join(each.name for each in monster.manoeuvres if each.name),
        TRAITS: ", ".join(each.name for each in monster.traits if each.name),
    }
    physical = ((SHORT_NAMES[name], str(value)) for name, value in monster.stats.physical.items())
    filled = ((label, text) for label, text in lists.items() if text)
    return StatLine(monster.title, kind_of(monster), tuple(physical), tuple(others), tuple(filled))


def kind_of(monster: GssMonster) -> str:
    """Return its tier, category and role, such as "T3 humanoid horde"."""
    tier, category, role = f"T{monster.intelligence or '?'}", monster.category, monster.role
    if category and role is not Role.NORMAL:
        # Translators: any category meets any role, so neither word can agree with the other.
        return _("{tier} {category} {role}", tier=tier, category=category.word, role=role.word)
    return f"{tier} {(category or role).word}"


def attack_text(attack: Attack) -> str:
    """Return an attack as the line has it, such as "Bite 2d6+3 (hit +5, poison)"."""
    to_hit = attack.to_hit and _("hit {roll}", roll=attack.to_hit)
    aside = ", ".join(filter(None, (to_hit, attack.effect)))
    return joined(filter(None, (attack.title, attack.damage, aside and f"({aside})")), " ")


def legend() -> list[Pair]:
    """Return each abbreviation with its meaning, unless it is the whole word."""
    pairs = _MEANINGS.items()
    return [(short, word) for short, word in pairs if str(short).casefold() != str(word)]


def legend_for(lines: Iterable[StatLine]) -> list[Pair]:
    """Return the abbreviations that these lines use, with their meanings."""
    used = {label for line in lines for group in line.groups for label, _value in group}
    tiers = (f"T1–T{HIGHEST_TIER}", _("intelligence"))
    return [tiers, *(each for each in legend() if each[0] in used)]
