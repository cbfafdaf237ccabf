"""A titan in words: its stat block, with each unit on two lines, and its spreadsheet rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from webapp.core.labels import Headings, Label, Vocabulary, choice_in, own_up, without_page_numbers
from webapp.core.notation import Notation, Rows, StatBlock
from webapp.core.scores import Scores
from webapp.core.sheet_text import TITLE, SheetText, entries_in
from webapp.core.text import BULLET, CUT, Data, Diagnostics, Span
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.games.odd_titans.document import (
    EFFECT_LIMIT,
    KIND_SYNONYMS,
    NUMBER_LABELS,
    PLACE_SYNONYMS,
    SPANISH_PLACES,
    Attack,
    Kind,
    Manoeuvre,
    Place,
    Score,
    Titan,
    read_attacks,
    read_manoeuvres,
)
from webapp.games.odd_titans.paper import COMMON_MANOEUVRES, DUTIES
from webapp.games.odd_titans.rules.profile import BLAST, MANOEUVRES, RANGED, ROLES
from webapp.i18n import _, english, lazy, pgettext
from webapp.i18n.formats import joined

_UNIT_FIELDS = {name: name for name in ("hp", "armour", *Score, "attacks")} | {"armor": "armour"}
_PLACES = {place.value: place for place in Place} | PLACE_SYNONYMS
_COLUMNS = {"maneuvers": "manoeuvres", "special manoeuvre": "manoeuvres"} | {
    f"{word} {name}": f"units.{place}.{field}"
    for word, place in _PLACES.items()
    for name, field in _UNIT_FIELDS.items()
}
_SPANISH_FIELDS = {"pv": "hp", "armadura": "armour", "ataques": "attacks"}
_SPANISH_FIELDS |= {"fue": "str", "des": "dex", "vol": "wil"}
_COLUMNS |= {"es:tipo": "kind", "es:maniobras": "manoeuvres"} | {
    f"es:{heading}": f"units.{place}.{field}"
    for word, place in SPANISH_PLACES.items()
    for name, field in _SPANISH_FIELDS.items()
    for heading in (f"{name} {word}", f"{word} {name}", f"{name} de {word}")
}
_SPANISH_UNITS = {f"es:{word}": place for word, place in SPANISH_PLACES.items()}
_SPANISH_ROLES = {Place.HEAD: "control", Place.HEART: "energía", Place.LIMBS: "acción"}

_SCORE_NAMES = {
    "hp": "hp|hit points|hit protection|es:pv|es:puntos de vida",
    "armour": "armour|armor|arm|a|es:armadura",
    "str": "str|strength|es:fue|es:fuerza",
    "dex": "dex|dexterity|es:des|es:destreza",
    "wil": "wil|will|willpower|es:vol|es:voluntad",
}
_SCORES = Scores(_SCORE_NAMES, least=2, reach=0, labels=NUMBER_LABELS)
_UNITS = Vocabulary(_PLACES | _SPANISH_UNITS)
_KINDS = Vocabulary(
    {
        f"{word}{titan}": kind
        for word, kind in ({kind.value: kind for kind in Kind} | KIND_SYNONYMS).items()
        for titan in ("", " titan")
    }
    | {
        f"es:{titan}{word}": kind
        for word, kind in (("meca", Kind.MECHA), ("monstruo", Kind.MONSTER))
        for titan in ("", "titán ")
    }
)
_MANOEUVRES = "manoeuvre:|manoeuvres|maneuver:|maneuvers|manœuvre:|manœuvres"
_HEADINGS = Headings(
    {
        "kind": "kind:|type:|es:tipo:",
        "manoeuvres": "|".join(
            (_MANOEUVRES, "special:", *(f"special {m.rstrip(':')}" for m in _MANOEUVRES.split("|")))
        )
        + "|es:maniobra:|es:maniobras|es:maniobra especial|es:maniobras especiales",
    },
    lists=("manoeuvres",),
)
_ROLES = (*ROLES.values(), *_SPANISH_ROLES.values())
_AFTER_A_PLACE = re.compile(
    rf"(?: unit)?(?: ?\((?P<aside>[^()]{{0,40}})\)| (?:{'|'.join(_ROLES)}))?"
    r"(?:[\s,;:.|/•–—(-]|\b(?:has|have|with|tiene|con)\b|\n\d{1,4}\n)*",
    re.IGNORECASE,
)
_HEADING_REACH, _UNIT_REACH = 80, 3_000  # characters before a unit's scores, and between units
_DIE_AT_END = r"(?:\d ?× ?)?d\d+(?: blast)?(?: ?× ?\d)?$"
_KIND_IN_NAME = re.compile(r"(.+) (?:\(|[-–—] )([^()]+)\)?")


@dataclass(frozen=True)
class _Unit:
    """Where a text has a unit's name, and then its scores."""

    heading: Label[Place]
    aside: str
    scores: Span


def _units_in(text: str) -> Iterator[_Unit]:
    for start, end in _SCORES.find(text):
        floor = max(0, start - _HEADING_REACH)
        for label in reversed(list(_UNITS.find(text[floor:start]))):
            if between := _AFTER_A_PLACE.fullmatch(text, floor + label.end, start):
                heading = replace(label, start=floor + label.start, end=floor + label.end)
                yield _Unit(heading, between["aside"] or "", (start, end))
                break


def _find(text: str) -> Iterator[Span]:
    """Up to three different units in a run, so that a block with a unit missing is still found."""
    run: list[_Unit] = []
    for unit in _units_in(text):
        is_again = any(each.heading.meaning is unit.heading.meaning for each in run)
        if run and (is_again or unit.heading.start - run[-1].scores[1] > _UNIT_REACH):
            yield run[0].heading.start, run[-1].scores[1]
            run = []
        run.append(unit)
    if run:
        yield run[0].heading.start, run[-1].scores[1]


def _read_block(shared: Data, text: str, diagnostics: Diagnostics) -> Data:
    data: Data = {"units": {}}
    if (named := _KIND_IN_NAME.fullmatch(shared["name"])) and _KINDS.match(named[2]):
        data["name"], data["kind"] = named.groups()
    units = list(_units_in(text))
    starts = [*(unit.heading.start for unit in units), len(text)]
    others = [text[: starts[0]]]
    for unit, end in zip(units, starts[1:], strict=True):
        own_up(unit.heading, text, diagnostics)
        place, words = unit.heading.meaning, text[unit.scores[0] : end]
        if unit.aside.casefold() not in ("", ROLES[place], _SPANISH_ROLES[place]):
            diagnostics.keep(f"{english(place.label)}: {unit.aside}")
        stop = next((label.start for label in _HEADINGS.find(words)), len(words))
        data["units"][place.value] = _read_unit(words[:stop], place, diagnostics)
        others.append(words[stop:])
    for place in Place:
        if place not in data["units"]:
            raise Refusal(
                _(
                    "We can't find the {unit}. Add a line “{unit}”, and under it one "
                    "like “10 HP, 2 Armour, STR 10, DEX 8, WIL 10”.",
                    unit=place.label,
                ),
                f"units.{place}",
            )
    found = _HEADINGS.sections(CUT.join(others), diagnostics)
    lines = [*found.get("kind", "").split("\n"), *found[""].split("\n")]
    if kind := lines[0] or next((line for line in lines if _KINDS.match(line)), ""):
        data["kind"] = lines.pop(lines.index(kind))
    diagnostics.keep("\n".join(lines))
    return _read_cells(data | {"manoeuvres": found.get("manoeuvres", "")}, diagnostics)


def _read_unit(text: str, place: Place, diagnostics: Diagnostics) -> Data:
    """Its scores, then the attacks in the rest of that paragraph and in any list after it."""
    taken = _SCORES.take(text, diagnostics)
    rest = without_page_numbers(taken.rest, diagnostics).partition(CUT)[2]
    words, talk = list[str](), list[str]()
    for index, piece in enumerate(re.split(rf"\n\n|{CUT}", rest)):
        is_attack = re.match(r"[^.]{0,40}\b(?:\d?d\d|save\b|[Ss]alvaci[oó]n)", piece) and not any(
            talk
        )
        (words if not index or piece.startswith(BULLET) or is_attack else talk).append(piece)
    diagnostics.keep("\n\n".join(talk))
    attacks = []
    for attack in read_attacks("\n".join(words)):
        if _SCORES.take(attack["name"], Diagnostics()).readings[0]:
            message = _(
                "Put {words} with the other numbers, and only once.", words=quoted(attack["name"])
            )
            raise Refusal(message, f"units.{place}")
        is_talk = not (attack["die"] or attack["effect"]) and len(attack["name"].split()) > 4
        diagnostics.keep(attack["name"] * is_talk)
        attacks += [] if is_talk else [_fitted(attack, diagnostics)]
    return {**taken.chosen(diagnostics), "attacks": attacks}


def _read_manoeuvres(text: str, diagnostics: Diagnostics) -> Iterator[Data]:
    """One with neither a name nor needs is talk, unless it is the first."""
    for index, manoeuvre in enumerate(read_manoeuvres(text)):
        if index and not (manoeuvre["name"] or manoeuvre["needs"] or text.startswith(BULLET)):
            diagnostics.keep(manoeuvre["effect"])
        else:
            yield _fitted(manoeuvre, diagnostics)


def _fitted(move: Data, diagnostics: Diagnostics) -> Data:
    """An effect that is too long keeps its first sentences, and the notes have all of it."""
    if len(effect := move["effect"].strip()) <= EFFECT_LIMIT:
        return move
    diagnostics.keep(f"{move['name']}: {effect}")
    return move | {"effect": effect[: effect.rfind(". ", 0, EFFECT_LIMIT) + 1 or EFFECT_LIMIT]}


def _write_block(titan: Titan) -> Iterator[str]:
    if titan.kind:
        yield f"Kind: {titan.kind.label}"
    for place in Place:
        unit = titan.unit(place)
        armour = [f"{unit.armour} Armour"] if unit.armour else []
        scores = (f"{score.label} {unit.scores[score]}" for score in Score)
        yield place.label
        yield ", ".join((f"{unit.hp} HP", *armour, *scores, *map(_written_attack, unit.attacks)))
    if titan.manoeuvres:
        yield "Manoeuvres:"
        yield from (BULLET + _written_manoeuvre(each) for each in titan.manoeuvres)


def _written_attack(attack: Attack) -> str:
    """Such as "Cannon d10 Blast Ranged"."""
    tags = ("Blast" if attack.blast else "", "Ranged" if attack.ranged else "")
    effect = f"({attack.effect})" if attack.effect else ""
    return " ".join(filter(None, (attack.name, attack.die, effect, *tags)))


def _written_manoeuvre(manoeuvre: Manoeuvre) -> str:
    """Such as "Full beam (Head, Heart): d12 to all in a line"."""
    needs = ", ".join(place.label for place in manoeuvre.needs)
    return f"{manoeuvre.name}{f' ({needs})' if needs else ''}: {manoeuvre.effect}".strip()


def _lines_from(sheet: SheetText) -> Iterator[str]:
    yield "Kind: " + sheet.fact("Kind").removeprefix(_("Titan"))
    labels = (re.escape(str(each).upper()) for each in (*(p.label for p in Place), MANOEUVRES))
    titles = "|".join(rf"(?={TITLE}{label}\b)" for label in labels)
    for place, panel in zip(Place, re.split(titles, sheet.main)[1:], strict=False):
        yield english(place.label)
        yield SheetText(panel, panel).numbers(*NUMBER_LABELS.values())
        yield from (BULLET + each for each in _attacks_in(panel, place))
    yield "Manoeuvres:"
    common = [(str(name), str(words)) for name, words in COMMON_MANOEUVRES]
    for name, words in entries_in(sheet.under(MANOEUVRES)):
        if (name, words) not in common:
            yield f"{BULLET}{re.sub(f' {_DIE_AT_END}', '', name)}: {words}"


def _attacks_in(panel: str, place: Place) -> Iterator[str]:
    """Names and dice are in bold, so two attacks with no words after the first run together."""
    boxes, ranged = joined((_("Acted"), pgettext("fighter", "Down")), " "), str(RANGED)
    for bold, after in entries_in(panel):
        words = after.partition(" ".join(str(DUTIES[place]).split()[:3]))[0].strip()
        effect = words.removeprefix(ranged).strip(" ,;.:")
        names = re.sub(rf" ?{re.escape(boxes)} ?", "", bold)
        names = re.sub(rf"(?<=\d) {re.escape(str(BLAST))}\b", " blast", names)
        if attacks := re.sub(r"(\bd\d+(?: blast)?) (?!blast)", r"\1, ", names):
            yield attacks + f" ({effect})" * bool(effect) + " Ranged" * words.startswith(ranged)


def _write_cells(titan: Titan) -> dict[str, str]:
    return {
        f"units.{place}.attacks": "; ".join(map(_written_attack, titan.unit(place).attacks))
        for place in Place
    } | {"manoeuvres": " | ".join(map(_written_manoeuvre, titan.manoeuvres))}


def _read_cells(data: Data, diagnostics: Diagnostics) -> Data:
    for unit in data.get("units", {}).values():
        if isinstance(unit.get("attacks"), str):
            unit["attacks"] = read_attacks(unit["attacks"])
    if isinstance(data.get("manoeuvres"), str):
        data["manoeuvres"] = list(_read_manoeuvres(data["manoeuvres"], diagnostics))
    if isinstance(data.get("kind"), str):
        kinds = {each.label: each for each in Kind}
        data["kind"] = choice_in(data["kind"], _KINDS, kinds, lazy("Kind"), diagnostics)
    return data


NOTATION = Notation(
    StatBlock(
        find=_find,
        headings=_HEADINGS,
        terms=Vocabulary.of(
            {word: word for word in (*_PLACES, *_SPANISH_UNITS, *Kind, *Score, "hp")}
        ),
        read=_read_block,
        write=_write_block,
        from_sheet=_lines_from,
    ),
    Rows(headings=_COLUMNS, write=_write_cells, read=_read_cells),
)
