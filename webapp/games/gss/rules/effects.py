"""What the tracker can make of an ability or a manoeuvre that is written in words.

Only plain phrasings count, and the narrator sees what will happen before it does.
Each language has its own, and all are tried, so a monster plays the same whoever reads it.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from webapp.core.words import unaccented
from webapp.errors import Refusal
from webapp.games.gss.document import Attack, Entry, GssMonster
from webapp.i18n import _, lazy, lazy_pgettext, ngettext
from webapp.i18n.formats import joined


class Mark(StrEnum):
    """A state that a fighter can be left in. Each is a field of its standing."""

    SPRAWLING = "sprawling"
    HELD = "held"
    APART = "apart"
    UNSEEN = "unseen"


@dataclass(frozen=True)
class MarkRule:
    """What a mark is called, what it means, and how a move that leaves it is described."""

    label: str
    word: str  # the label, inside a line
    meaning: str
    promise: str


MARKS = {
    Mark.SPRAWLING: MarkRule(
        lazy_pgettext("mark", "Knocked over"),
        lazy_pgettext("mark", "knocked over"),
        lazy("Until it gets up, it can't flee or shelter a friend, and it can be mauled."),
        lazy("Knocks over."),
    ),
    Mark.HELD: MarkRule(
        lazy_pgettext("mark", "Held"),
        lazy_pgettext("mark", "held"),
        lazy("It can't flee or shelter a friend until it is free."),
        lazy("Holds fast."),
    ),
    Mark.APART: MarkRule(
        lazy_pgettext("mark", "Kept away"),
        lazy_pgettext("mark", "kept away"),
        lazy("Until next round, it can't come closer, shelter a friend or be sheltered."),
        lazy("Keeps away for the round."),
    ),
    Mark.UNSEEN: MarkRule(
        lazy_pgettext("mark", "Unseen"),
        lazy_pgettext("mark", "unseen"),
        lazy("Nobody can aim at it until it attacks, or until next round."),
        lazy("Hides it."),
    ),
}


@dataclass(frozen=True)
class _Phrasing:
    """One language's patterns, for words in small letters and without accents."""

    denial: str
    fallen: str
    signs: Mapping[Mark, str]
    hides: str
    frees: str
    everyone: str
    attacks: str
    # The one group that each of these matches is a number, or dice.
    some: str
    damage: str
    heals: str
    minions: str


_NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_SPANISH_NUMBERS = {"un": 1, "una": 1, "dos": 2, "tres": 3, "cuatro": 4, "cinco": 5, "seis": 6}
_NUMBER, _SPANISH_NUMBER = (rf"({'|'.join(n)}|\d{{1,2}})" for n in (_NUMBERS, _SPANISH_NUMBERS))
_DICE = r"(\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,3})?|\d{1,3})"
_FOE = r"(?:foes?|hero(?:es)?|enem(?:y|ies)|targets?)"
_SPANISH_FOE = r"(?:rival(?:es)?|heroes?|heroinas?|enemig[oa]s?|objetivos?)\b"
_PHRASINGS = (
    _Phrasing(
        denial=r"\b(?:can't be|cannot be|immune|never)\b",
        fallen=rf"\b(?:fallen|prone|sprawling) {_FOE}",
        signs={
            Mark.SPRAWLING: r"trip(?:s|ped)?|sprawl\w*|prone|topples?|knockdown|to the ground"
            r"|(?:knock|drag|bowl)\w* (?:\w+ ){0,4}(?:down|over|flat)",
            Mark.HELD: r"pin(?:s|ned)?|grab(?:s|bed)?|grappl\w+|clings?|holds? (?:on|fast|down)"
            r"|swallow\w*|entangl\w+|can't run",
            Mark.APART: r"split up|cut off|away from the others|can't come closer"
            r"|(?:push|shove|drive)\w* (?:\w+ ){0,4}(?:apart|away|back)",
        },
        hides=r"\b(?:nobody can see (?:it|him|her|them)|invisible|vanish\w*|unseen)\b",
        frees=r"\b(?:shakes? (?:it )?off|breaks? free|ends (?:one|a|every) (?:spell|effect))\b",
        everyone=rf"\b(?:every(?:one|body)|(?:all|every|each) {_FOE}|all (?:who|in|within))\b",
        attacks=r"\b(?:(?:it|he|she|they) (?:attacks?|strikes?|bites?)|keeps on biting|mauls?)\b",
        some=rf"\b{_NUMBER} {_FOE}",
        damage=rf"\b{_DICE}(?: \w+)? damage\b",
        heals=rf"\b(?:heals?|regains?|recovers?) {_DICE}\b",
        minions=rf"\b{_NUMBER} (?:more )?minions? (?:join|arrive|appear)"
        rf"|\b(?:summons|calls) {_NUMBER} (?:more )?minion",
    ),
    _Phrasing(
        denial=r"\b(?:no puede ser|no se (?:l[aeo] )?puede|inmune|nunca|jamas"
        r"|nadie (?:l[aeo] )?puede (?:derrib|agarr|sujet|atrap|empuj)\w+)\b",
        fallen=rf"\b{_SPANISH_FOE} (?:caid[oa]s?|derribad[oa]s?|(?:que est[ae]n? )?en el suelo)",
        signs={
            Mark.SPRAWLING: r"derrib\w+|zancadillas?|trop(?:ez|iez)\w+|al suelo|tumban? a",
            Mark.HELD: r"agarr\w+|sujet[ae]\w*|atrap\w+|aferr\w+|inmoviliz\w+|enred\w+"
            r"|trag(?:an?|ar\w*)|no pueden? (?:correr|huir)",
            Mark.APART: r"separa[nr]?|aleja[nr]? a|lejos de los demas|no pueden? acercarse"
            r"|empuj\w+ (?:\w+ ){0,4}(?:lejos|atras)",
        },
        hides=r"\b(?:nadie (?:l[aeo] ve|l[aeo] puede ver|puede verl[aeo])|desaparece|se esfuma)\b",
        frees=r"\b(?:se (?:libera|suelta)|(?:anula|rompe) (?:un|todo|cada) (?:hechizo|efecto))\b",
        everyone=rf"\b(?:a todos|a todo el mundo|(?:cada|todos los) {_SPANISH_FOE})\b",
        # Spanish leaves out the "it", so only a verb that opens a clause is the monster's.
        attacks=r"(?:^|[.¡] ?|\by |\bluego )(?:ataca|golpea|muerde)n?\b|\bsigue mordiendo\b",
        some=rf"\b(?:(?<=\ba )|(?!\d)){_SPANISH_NUMBER} {_SPANISH_FOE}",
        damage=rf"\b{_DICE}(?: puntos)? de dano\b",
        heals=rf"\b(?:cura|recupera|sana) {_DICE}\b",
        minions=rf"\b{_SPANISH_NUMBER} esbirros? (?:mas )?(?:se une|llega|aparece|entra)"
        rf"|\b(?:llama a|invoca(?: a)?|llegan?|aparecen?) {_SPANISH_NUMBER} esbirro",
    ),
)


@dataclass(frozen=True)
class Effect:
    """All that the tracker plays of a move. With nothing set, the move is only told."""

    mark: Mark | None = None  # on each target
    attack: Attack | None = None  # on each target
    needs_fallen: bool = False
    targets: int | None = 1  # how many it usually catches; None for everyone
    hides: bool = False
    frees: bool = False
    heals: str = ""  # dice, or a number
    minions: int = 0

    @property
    def is_aimed(self) -> bool:
        """Whether it does anything to a foe."""
        return bool(self.mark or self.attack)

    @property
    def promise(self) -> str:
        """What it does, in short sentences. It is empty for a move that is only told."""
        sentences = (
            self.needs_fallen and _("Needs a fallen foe."),
            self.attack and _("Deals {damage}.", damage=self.attack.damage),
            self.mark and MARKS[self.mark].promise,
            self.hides and MARKS[Mark.UNSEEN].promise,
            self.frees and _("Gets it up and free."),
            self.heals and _("Heals {amount}.", amount=self.heals),
            self.minions
            and ngettext("Brings {count} minion.", "Brings {count} minions.", self.minions),
        )
        return joined(filter(None, sentences), " ")


def effect_of(entry: Entry, monster: GssMonster) -> Effect:
    """Return what the name and the words of one of a monster's moves come to."""
    words = _plain(f"{entry.name}. {entry.text}")
    some, minions = _found("some", words), _found("minions", words)
    healing = _dice_in("heals", words, entry.name)
    effect = Effect(
        mark=mark_in(words),
        attack=_dice_in("damage", words, entry.name) or _attack_in(words, monster),
        targets=None if _found("everyone", words) else _number(some) if some else 1,
        hides=bool(_found("hides", words)),
        frees=bool(_found("frees", words)),
        heals=healing.damage if healing else "",
        minions=_number(minions) if minions else 0,
    )
    needs_fallen = effect.is_aimed and bool(_found("fallen", words))
    return replace(effect, needs_fallen=needs_fallen)


@lru_cache(maxsize=1024)
def mark_in(text: str) -> Mark | None:
    """Return the mark that some words leave on a foe, such as "holds on"."""
    words = re.sub("|".join(each.fallen for each in _PHRASINGS), "", _plain(text))
    signs = (sign for phrasing in _PHRASINGS for sign in phrasing.signs.items())
    return next((mark for mark, sign in signs if re.search(rf"\b(?:{sign})\b", words)), None)


@lru_cache(maxsize=4096)
def _found(pattern: str, words: str) -> str:
    """What the `_Phrasing` field of this name finds in any language: its group, if it has one."""
    matches = (re.search(getattr(each, pattern), words) for each in _PHRASINGS)
    return next((found[found.lastindex or 0] for found in matches if found), "")


def _plain(text: str) -> str:
    """Without any sentence that says what can't happen."""
    sentences = unaccented(text.casefold()).replace("’", "'").replace("−", "-").split(".")
    return ".".join(each for each in sentences if not _found("denial", each))


def _number(word: str) -> int:
    return _NUMBERS.get(word) or _SPANISH_NUMBERS.get(word) or int(word)


def _dice_in(pattern: str, words: str, name: str) -> Attack | None:
    with suppress(Refusal):  # dice that can't be rolled are left to the narrator
        if dice := _found(pattern, words):
            return Attack.read({"name": name, "damage": dice})
    return None


def _attack_in(words: str, monster: GssMonster) -> Attack | None:
    """One that is named in any form, as "breathes fire" names Fire breath, or else its first."""
    attacks = [each for each in monster.attacks if each.damage]
    stems = set(map(_stem, re.findall(r"\w+", words)))
    for attack in attacks:
        name = re.findall(r"\w+", unaccented(attack.name.casefold()))
        if name and stems >= set(map(_stem, name)):
            return attack
    return attacks[0] if attacks and _found("attacks", words) else None


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|es|e|s)$", "", word)
