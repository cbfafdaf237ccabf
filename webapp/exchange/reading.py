"""Turns a file of any format that we know, told by its content, into monsters."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from webapp.core.document import ATTACK_LIMIT, Monster
from webapp.core.fields import PROSE_LIMIT, read_text
from webapp.core.text import Diagnostics
from webapp.core.words import quoted
from webapp.errors import Fault, Refusal
from webapp.exchange import json_file, limits
from webapp.exchange.decoding import decode
from webapp.exchange.findings import Entry, Finding, monsters_in, refuse_obstacles
from webapp.games.registry import game_of, read_monster, report_on
from webapp.i18n import _
from webapp.i18n.formats import number

_PDF = re.compile(rb"\s{0,1024}%PDF-")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = re.compile(rb"META-INF/manifest\.xml")  # a zip lists its members' names unpacked
# With its sign, and with any bonus that is joined to a word, as in "3d6+2" or "Def-2".
_LEADING = r"(?:-(?=[1-9]))?\d+\b|[^\W_]+(?:[-+]\d+)?"


def read_monsters(data: bytes, source: str = "") -> list[Monster]:
    """Return every monster in a file, at least one, or refuse with all that is wrong."""
    return read_with_remarks(data, source)[0]


def read_with_remarks(data: bytes, source: str = "") -> tuple[list[Monster], list[str]]:
    """Return what `read_monsters` does, and all that there is to say of how it was read."""
    findings = examine(data, source)
    refuse_obstacles(findings)
    remarks = [str(Fault(each.where, remark)) for each in findings for remark in each.remarks]
    return monsters_in(findings), remarks


def examine(
    data: bytes, source: str = "", answers: Mapping[str, str] | None = None, key: str = "file"
) -> list[Finding]:
    """Return a finding for each monster, after one for the whole file if it needs one.

    Never refuses. The keys of the questions start with `key`, and `answers` replies to them.
    """
    diagnostics = Diagnostics(key, answers or {})
    try:
        entries = _all(_entries(data, diagnostics))
    except Refusal as refusal:
        return [_finding(source, diagnostics, refusal)]
    whole = [_finding(source, diagnostics)] if diagnostics.questions or diagnostics.notes else []
    if not diagnostics.settled:
        return whole
    return whole + [
        _examine_entry(source, entry, Diagnostics(f"{key}.{index}", diagnostics.answers))
        for index, entry in enumerate(entries)
    ]


def is_packed(data: bytes) -> bool:
    """Return whether a file is a PDF or a workbook, which may be far slower than its size says."""
    return bool(_PDF.match(data)) or data.startswith((_ZIP, _OLD_OFFICE))


def _entries(data: bytes, diagnostics: Diagnostics) -> Iterable[Entry]:
    # Each format's module is imported only for a file that needs it: their libraries load slowly.
    if len(data) > limits.FILE_BYTES:
        raise Refusal(limits.TOO_BIG)
    if _PDF.match(data):
        from webapp.exchange import pdf_file

        return pdf_file.entries(data, diagnostics)
    if data.startswith(_OLD_OFFICE) or (data.startswith(_ZIP) and _OPEN_DOCUMENT.search(data)):
        from webapp.exchange.spreadsheet import ods_and_xls

        return ods_and_xls.entries(data, diagnostics)
    if data.startswith(_ZIP):
        from webapp.exchange.spreadsheet import xlsx_file

        return xlsx_file.entries(data, diagnostics)
    text = decode(data, diagnostics)
    if not text.strip():
        raise Refusal(_("This is empty. Choose a file with a monster in it."))
    if json_file.looks_like_json(text):
        return json_file.entries(text)
    from webapp.exchange import worded

    return worded.entries(text, diagnostics)


def _all(found: Iterable[Entry]) -> list[Entry]:
    entries = list(islice(found, limits.MONSTERS + 1))
    if len(entries) > limits.MONSTERS:
        raise Refusal(limits.TOO_MANY)
    if not entries:
        raise Refusal(_("There are no monsters in here. Add at least one."))
    return entries


def _examine_entry(source: str, entry: Entry, diagnostics: Diagnostics) -> Finding:
    diagnostics.questions += entry.questions
    try:
        monster = _with_kept_words(read_monster(entry.read(diagnostics)), diagnostics)
        _check_extras(monster)
        monster = _with_listed_attacks(monster)
        if diagnostics.printed:
            monster = _with_given(monster, diagnostics) if monster.npc else monster
            _compare_printed(monster, diagnostics)
    except Refusal as refusal:
        return _finding(source, diagnostics, refusal, entry)
    return _finding(source, diagnostics, monster, entry)


def _with_kept_words(monster: Monster, diagnostics: Diagnostics) -> Monster:
    """Add what was not understood to a monster's notes, as far as they have room."""
    if not diagnostics.kept:
        return monster
    notes = "\n".join(filter(None, (monster.notes, *diagnostics.kept)))
    if len(notes) > PROSE_LIMIT:
        diagnostics.note(
            _("Its notes are full, at {prose_limit} characters.", prose_limit=number(PROSE_LIMIT))
        )
        diagnostics.skip(notes[PROSE_LIMIT:])
    return monster.changed(notes=notes[:PROSE_LIMIT])


def _check_extras(monster: Monster) -> None:
    if any(islice(monster.unknown_fields(), limits.UNKNOWN_FIELDS, None)):
        raise Refusal(
            _(
                "More than {unknown_fields} fields are unknown. Take some out.",
                unknown_fields=limits.UNKNOWN_FIELDS,
            )
        )
    if monster.picture:
        from webapp.art.picture import check_picture

        try:
            check_picture(monster.picture)
        except Refusal as refusal:
            raise Refusal(refusal.faults[0].message, "picture") from None


def _with_listed_attacks(monster: Monster) -> Monster:
    """Give an NPC the one-line attacks that its file lists, if its game has no such field."""
    game, lines = game_of(monster), (monster.model_extra or {}).get("attacks")
    lines = [lines] if isinstance(lines, str) else lines
    if not (monster.npc and game.attack_example and lines and isinstance(lines, list)):
        return monster
    armed = monster.without("attacks")
    try:
        for line in lines:
            armed = game.with_attack(armed, read_text(line, ATTACK_LIMIT, one_line=True))
    except (Refusal, ValueError):
        return monster  # whose report says that the field is kept, and does nothing
    return armed


def _with_given(monster: Monster, diagnostics: Diagnostics) -> Monster:
    """Let an NPC keep each printed number that the rules would work out differently."""
    printed = {key: _leading(text) for key, text in diagnostics.printed.items()}
    for key, givable in monster.givable.items():
        aside = re.search(r"\((\d+)\)", diagnostics.printed.get(key, ""))
        printed |= {givable.in_brackets: aside[1]} if aside and givable.in_brackets else {}
    game = game_of(monster)
    block = game.notation().stat_block
    # One at a time, since a given number moves those that follow from it.
    for key in (key for key in monster.givable if key in printed):
        usual = {stat.key: stat.value for stat in game.derived(monster)}.get(key)
        also_right = block.also_printed(monster).get(key) if block else None
        number = re.match(r"-?\d+", printed[key])
        value = int(number[0]) if number else None
        if value not in (usual, also_right) and value in (monster.givable[key].allowed or ()):
            monster = monster.changed(given={**monster.given, key: value})
    return monster


def _compare_printed(monster: Monster, diagnostics: Diagnostics) -> None:
    for key, label, value in _contradicted(monster, diagnostics):
        printed = quoted(diagnostics.printed[key])
        diagnostics.note(
            _(
                "It gives {label} as {printed}, but the rules make it {value}.",
                label=label,
                printed=printed,
                value=value,
            )
        )


def _contradicted(monster: Monster, diagnostics: Diagnostics) -> Iterator[tuple[str, str, object]]:
    """The key, label and value of each figure that the text gave differently."""
    block = game_of(monster).notation().stat_block
    also_right = block.also_printed(monster) if block else {}
    for key, (label, value) in report_on(monster).figures.items():
        right = {_leading(value), _leading(also_right.get(key, value))}
        if key in diagnostics.printed and _leading(diagnostics.printed[key]) not in right:
            yield key, label, value


def _leading(value: object) -> str:
    """The first word or number, so that "9 (7 + 2)" is the same as 9, and "+9" too."""
    found = re.search(_LEADING, re.sub("[−–]", "-", str(value)).casefold())
    return found[0] if found else ""


def _finding(
    source: str,
    diagnostics: Diagnostics,
    outcome: Monster | Refusal | None = None,
    entry: Entry | None = None,
) -> Finding:
    # What follows an open question rests on a stand-in for its answer, so it is not reported.
    outcome = outcome if diagnostics.settled else None
    return Finding(
        source,
        entry.place if entry else "",
        entry.name if entry else "",
        outcome if isinstance(outcome, Monster) else None,
        outcome.faults if isinstance(outcome, Refusal) else (),
        tuple(diagnostics.questions),
        tuple(diagnostics.notes),
    )
