"""Monster Island's record sheet, in any language, read back as an English stat block."""

import re
from collections.abc import Iterator
from itertools import product

from webapp.core.sheet_text import SheetText, entries_in
from webapp.core.text import BULLET
from webapp.games.monster_island.document import SCORE_LABELS, Origin, Threat
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.powers import CloseAction, Feeds, Kind, Power
from webapp.games.monster_island.rules.profile import FORMULAS
from webapp.games.monster_island.text.powers import power_text
from webapp.i18n import english

_ANY_ELEMENT = "anything"


def lines_from(sheet: SheetText) -> Iterator[str]:
    """Yield the lines of a stat block that says what a record sheet does."""
    facts = {
        "Origin": _in_english(sheet.fact("Origin"), [each.label for each in Origin]),
        "First seen": sheet.fact("First seen"),
        "Threat": _in_english(sheet.fact("Threat"), [each.label for each in Threat]),
        "Points": " of ".join(re.findall(r"\d+", sheet.fact("Points"))[:2]),
    }
    yield from (f"{label}: {fact}" for label, fact in facts.items() if fact)
    yield sheet.numbers(*SCORE_LABELS.values())
    yield sheet.numbers(*(formula.label for formula in FORMULAS.values() if formula.label))
    yield "Powers:"
    kinds = {str(kind.rule.label): kind for kind in Kind}
    any_kind = "|".join(map(re.escape, kinds))
    pattern = re.compile(
        rf"(?:(?P<name>.*) \()?(?P<kind>{any_kind})(?: (?P<level>\d{{1,3}}))?"
        r"(?:,? \(?\d+ \w+)?\)?: (?P<effect>.*)\."
    )
    for name, words in entries_in(sheet.under("Powers")):
        if entry := pattern.fullmatch(text := f"{name} {words}"):
            text = power_text(_power_in(entry, kinds[entry["kind"]]))
        yield BULLET + text


def _in_english(words: str, labels: list[str]) -> str:
    known = {str(label).casefold(): english(label) for label in labels}
    return ", ".join(known.get(each.casefold(), each) for each in words.split(", "))


def _power_in(entry: re.Match[str], kind: Kind) -> Power:
    """Its choices are those with which the rules would word its effect so."""
    level = max(1, int(entry["level"] or 1))
    bare = Power.model_construct(kind=kind, level=level, name=entry["name"] or "")
    choices = bare.kind.rule.choices
    for element, action, feeds in product(
        ("", _ANY_ELEMENT) if "element" in choices else ("",),
        CloseAction if "action" in choices else (None,),
        Feeds if "feeds" in choices else (None,),
    ):
        power = bare.model_copy(update={"element": element, "action": action, "feeds": feeds})
        if found := re.fullmatch(
            re.escape(power.effect).replace(_ANY_ELEMENT, "(.+)"), entry["effect"]
        ):
            element = elements.in_english("".join(found.groups()))
            return power.model_copy(update={"element": element})
    return bare
