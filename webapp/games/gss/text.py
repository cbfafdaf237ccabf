"""GSS in words: its line, the details that don't fit on it, and its spreadsheet rows.

The line is read however it was wrapped, spelled out or punctuated.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import TypeVar

from webapp.core.labels import Headings, Vocabulary, choice_in, without_page_numbers
from webapp.core.notation import Notation, Rows, StatBlock
from webapp.core.scores import Scores
from webapp.core.sheet_text import BOLD, TITLE, SheetText, entries_in, plain
from webapp.core.text import BULLET, CUT, Data, Diagnostics, Span, folded, unwrapped
from webapp.core.words import quoted, slug, unaccented
from webapp.errors import Refusal
from webapp.games.gss.document import (
    DICE,
    NAME_LIMIT,
    OWN_TEXT_LIMIT,
    SHORT_NAMES,
    SPELLINGS,
    STAT_LABELS,
    Ability,
    Category,
    Entry,
    GssMonster,
    Role,
    items_in,
    read_attack,
)
from webapp.games.gss.rules.glossary import SHELVES
from webapp.games.gss.rules.line import MIND_EFFECTS, NO_STATISTICS, NUMBERS, attack_text, line_of
from webapp.games.gss.rules.surprise import USUAL_TRAITS
from webapp.i18n import _, lazy

T = TypeVar("T")

_SPANISH_STATISTICS = {
    **dict.fromkeys(("salud", "pv"), "health"),
    "defensa": "defense",
    **dict.fromkeys(("blindaje", "bli"), "soak"),
    **dict.fromkeys(("potencia", "pot"), "might"),
    **dict.fromkeys(("resistencia", "rst"), "endurance"),
    **dict.fromkeys(("velocidad", "vel"), "speed"),
}
_SPANISH_CATEGORIES = {
    "bestia": Category.BEAST,
    "quimera": Category.CHIMERIC,
    "dracónido": Category.DRACONID,
    "hada": Category.FEY,
    "demonio": Category.FIEND,
    "gigante": Category.GIANT,
    "humanoide": Category.HUMANOID,
    "planta": Category.PLANT,
    "espíritu": Category.SPIRIT,
    "no muerto": Category.UNDEAD,
}
_SPANISH_ROLES = {"esbirro": Role.MINION, "jefe": Role.BOSS, "horda": Role.HORDE}
_MIND_EFFECTS = {slug(words): works for works, words in MIND_EFFECTS.items()}
_MIND_EFFECTS |= {"le-afecta-lo-mental": True, "no-le-afecta-lo-mental": False}
_NO_STATISTICS = (slug(NO_STATISTICS), "sin-valores")


def _spanish(meanings: Mapping[str, T]) -> dict[str, T]:
    return {f"es:{word}": meaning for word, meaning in meanings.items()}


_IN_ANY_LANGUAGE = SPELLINGS | _SPANISH_STATISTICS
_SPELLINGS = SPELLINGS | _spanish(_SPANISH_STATISTICS)
_SCORE_NAMES = {
    name: "|".join(word for word, meant in _SPELLINGS.items() if meant == name)
    for name in SHORT_NAMES
}
_SCORES = Scores(_SCORE_NAMES, usual=range(10_000), reach=0, labels=STAT_LABELS)
_STATISTICS = Vocabulary(_SPELLINGS)
_CATEGORIES = Vocabulary({each.value: each for each in Category} | _spanish(_SPANISH_CATEGORIES))
_ROLES = Vocabulary({each.value: each for each in Role} | _spanish(_SPANISH_ROLES))
_GLOSSARY = Vocabulary({name: name for name in USUAL_TRAITS})
_LIST_HEADINGS = Headings(
    {
        "attacks": "attacks|attack:|es:ataques|es:ataque:",
        "traits": "traits|trait:|es:rasgos|es:rasgo:",
        "manoeuvres": "manoeuvres|maneuvers|es:maniobras",
        "details": "manoeuvre:|ability:|beaten by:|rulings:"
        "|es:maniobra:|es:habilidad:|es:punto débil:",
    },
    lists=("attacks", "traits", "manoeuvres", "details"),
)
_KIND_REACH = 600  # characters from a tier to the statistics that go with it

_KNOWN = "|".join(label.replace("-", r"\s") for label in (*_IN_ANY_LANGUAGE, *NUMBERS))
_KINDS = (*Category, *Role, *_SPANISH_CATEGORIES, *_SPANISH_ROLES)
_KIND_WORD = rf"(?:{'|'.join(dict.fromkeys((*_KINDS, *map(unaccented, _KINDS))))})\b"
_TIER = r"\bT(?:ier\s?)?[\d?](?!\w)"
_GAP = r"[\s,;|/()]{1,4}"

# The tier with a category or role after it, or with a slip and then a number, or before it.
_KIND = re.compile(
    rf"\(?(?:{_TIER}(?:{_GAP}(?:[a-z]{{3,12}}\s)?{_KIND_WORD}){{1,2}}(?:\ [a-z]{{3,12}}(?=[;,|)]))?"
    rf"|{_TIER}(?:{_GAP}[a-z]{{3,12}}){{0,2}}?(?={_GAP}(?:{_KNOWN})[\s:=]{{1,3}}\d)"
    rf"|\b(?:{_KIND_WORD}{_GAP}){{1,2}}{_TIER}(?!{_GAP}{_KIND_WORD}))\)?",
    re.IGNORECASE,
)
_LISTS = {
    "a": "attacks",
    "m": "manoeuvres",
    "t": "traits",
    "r": "traits",
}  # by a label's first letter
_LIST_WORD = r"attacks?|man(?:oeuvre|euver)s|ataques?|maniobras"
_SHORT_LIST_WORD = "atk|mnv|traits|atq|mnb|rasgos"
_LIST_LABEL = rf"(?:{_SHORT_LIST_WORD}|{_LIST_WORD})\b"
_LIST_START = re.compile(
    rf"((?:\b(?:{_SHORT_LIST_WORD})|(?:^|(?<=[;|])\s?)(?:{_LIST_WORD})"
    rf"|\b(?:{_LIST_WORD})(?=:))\b) ?:?",
    re.IGNORECASE | re.MULTILINE,
)
_NUMBER_LABEL = rf"(?:{_KNOWN})[\s:=]{{1,3}}[-+−]?\d"
_PAIR = re.compile(rf"\s*([^\W\d][^\d:=]{{0,40}}?)[ :=]*+({DICE}|[-+−]?\d{{1,9}})(?!\S)")

_KIND_LABEL = re.compile(
    r"(?:category|type|role|intelligence|int|tier|categor[ií]a|tipo|papel|inteligencia)\b[ :=]*",
    re.IGNORECASE,
)

_LABELS = {"Trait": "traits", "Manoeuvre": "manoeuvres", "Ability": "abilities"}
_WAY, _RULINGS = "Beaten by", "Rulings"
_RULED = ("resisting", "shrinking", "timing")

_SPANISH_LABELS = {"Rasgo": "Trait", "Maniobra": "Manoeuvre", "Habilidad": "Ability"}
_SPANISH_LABELS |= dict.fromkeys(("Punto débil", "Punto debil"), _WAY)
_DETAIL = re.compile(
    rf"({'|'.join((*_LABELS, _WAY, _RULINGS, *_SPANISH_LABELS))}) ?: ?(.*)", re.IGNORECASE
)
# A paragraph, a bullet or a label starts something new. Any other line break is only wrapping.
_BREAK = re.compile(rf"\n\n|\n(?={BULLET}|(?:[^\W\d][\w' -]{{0,40}}|Beaten\sby):)")
_MORE_OF_THE_LINE = re.compile(
    rf"{_LIST_LABEL}|{_NUMBER_LABEL}|[^:]{{1,24}}: ?\d+$|{_KIND_LABEL.pattern}:", re.IGNORECASE
)
_NAME_AND_TEXT = re.compile(r"(.*?)(?: \((\d{1,4})[a-zó ]{0,20}\))?(?:(?: [—–=-]|:) (.*))?")

_COLUMNS = {word: f"stats.{name}" for word, name in _SPELLINGS.items()}
_COLUMNS |= {"tier": "intelligence", "int": "intelligence", "atk": "attacks", "rea": "reactions"}
_COLUMNS |= {"mnv": "manoeuvres", "maneuvers": "manoeuvres", "beaten by": "kaiju.weaknesses"}
_COLUMNS |= {"dmg": "horde.dice", "sa": "horde.actions", "special actions": "horde.actions"}
_COLUMNS |= _spanish(
    {
        "categoría": "category",
        "papel": "role",
        "inteligencia": "intelligence",
        "ataques": "attacks",
        "rasgos": "traits",
        "maniobras": "manoeuvres",
        "habilidades": "abilities",
        "especiales": "abilities",
        "reacciones": "reactions",
        "dados": "horde.dice",
        "acciones": "horde.actions",
        "acciones especiales": "horde.actions",
        "puntos débiles": "kaiju.weaknesses",
    }
)


def _find(text: str) -> Iterator[Span]:
    """Each tier, and any statistics that have none."""
    kinds = [found.span() for found in _KIND.finditer(text)]
    yield from kinds
    floor = 0
    for start, end in _SCORES.find(text):
        at = bisect_left(kinds, (max(floor, start - _KIND_REACH), 0))
        line_end = text.find("\n", end, end + _KIND_REACH)
        if at == len(kinds) or kinds[at][0] > (end + _KIND_REACH if line_end < 0 else line_end):
            yield start, end
        floor = end


def _read_block(shared: Data, text: str, diagnostics: Diagnostics) -> Data:
    text = _LIST_HEADINGS.respelled(text.replace(CUT, "\n\n"), diagnostics)
    start = next(_find(text), (0, 0))[0]
    above = re.split(r"\n+", text[:start])
    kinds = [line for line in above if _is_a_kind(line)]
    diagnostics.keep("\n".join(line for line in above if line not in kinds))
    line, *pieces = map(str.strip, _BREAK.split(without_page_numbers(text[start:], diagnostics)))
    details, in_list = [], line.endswith(":")
    for piece in pieces:
        words = piece.removeprefix(BULLET)
        if _MORE_OF_THE_LINE.match(words) or any(_SCORES.find(words[:80])):
            line += f";{words}"
            in_list = bool(_LIST_START.fullmatch(words))
        elif in_list := in_list and words != piece and not _DETAIL.match(words):
            name, *meaning = re.split(r": | — ", unwrapped(words), maxsplit=1)
            is_explained = meaning and not re.match(DICE, meaning[0])
            line += f";{name if is_explained else words}"
            details += [unwrapped(words)] * bool(is_explained)
        else:
            details.append(unwrapped(words))
    data: Data = {shelf: [] for shelf in SHELVES} | _read_line(line, diagnostics)
    for kind in kinds:
        _read_kind(kind, data, diagnostics)
    for detail in details:
        _read_detail(detail, data, diagnostics)
    return data


def _read_line(text: str, diagnostics: Diagnostics) -> Data:
    """Everything after the name."""
    kind = _KIND.match(text)
    data: Data = {}
    _read_kind(kind[0] if kind else "", data, diagnostics)
    numbers, *labelled = _LIST_START.split(text[kind.end() if kind else 0 :])
    for label, rest in zip(labelled[::2], labelled[1::2], strict=True):
        shelf = _LISTS[label.strip()[0].lower()]
        items = list(items_in(rest))
        end = next((n for n, item in enumerate(items) if _is_number(item, shelf)), len(items))
        entries = data.setdefault(shelf, [])
        for item in items[:end]:
            entry = (
                read_attack(item) if shelf == "attacks" else {"name": _spelled(item, diagnostics)}
            )
            if len(entry["name"]) > NAME_LIMIT:  # a sentence that follows the list
                diagnostics.keep(item)
            else:
                entries.append(entry)
        numbers = ";".join((numbers, *items[end:]))
    for item in items_in(numbers):
        if _is_a_kind(item):
            _read_kind(item, data, diagnostics)
        else:
            _read_numbers(item, data, diagnostics)
    return data


def _spelled(name: str, diagnostics: Diagnostics) -> str:
    """A slip for the name of one of our own traits is that name."""
    known = _GLOSSARY.match(name)
    is_slip = known and not known.exact and not re.search(r"\d", name)
    return (is_slip and _GLOSSARY.read(name, diagnostics)) or name


def _is_number(item: str, shelf: str) -> bool:
    """Whether a list ends here, and the numbers go on. "Damage 2d6" may be an attack."""
    is_attack = shelf == "attacks" and re.search(r"\dd\d", item)
    return bool(re.match(_NUMBER_LABEL, item, re.IGNORECASE)) and not is_attack


def _kind_words(text: str) -> list[str]:
    words = (
        _KIND_LABEL.sub("t", text, count=1)
        if re.search(r"(?i)(?:tier|ence|encia)[ :=]*\d", text)
        else text
    )
    return re.findall(
        r"t[\d?]|[^\W_]+", _KIND_LABEL.sub("", folded(words).replace("no muerto", "nomuerto"))
    )


def _is_a_kind(text: str) -> bool:
    """Whether some words are all of a tier, a category or a role, as "Role: Boss" is."""
    words = _kind_words(text[:80])
    return bool(words) and all(
        re.fullmatch(r"t[\d?]", word) or _CATEGORIES.match(word) or _ROLES.match(word)
        for word in words
    )


def _read_kind(text: str, data: Data, diagnostics: Diagnostics) -> None:
    for word in _kind_words(text):
        if re.fullmatch(r"t[\d?]", word):
            data["intelligence"] = None if word == "t?" else word
            continue
        key = "role" if _ROLES.match(word) else "category"
        if key not in data or (key == "category" and not data[key]):
            data[key] = _choice(key, word, diagnostics)
        else:
            diagnostics.keep(word)


def _choice(key: str, words: str, diagnostics: Diagnostics) -> str | None:
    if key == "role":
        return choice_in(
            words, _ROLES, {each.label: each for each in Role}, lazy("Role"), diagnostics
        )
    categories = {each.label: each for each in Category}
    return choice_in(words, _CATEGORIES, categories, lazy("Category"), diagnostics)


def _read_numbers(item: str, data: Data, diagnostics: Diagnostics) -> None:
    if slug(item) in _MIND_EFFECTS:
        data.setdefault("kaiju", {})["mind_effects"] = _MIND_EFFECTS[slug(item)]
        return
    label, equals, value = item.partition(" = ")
    if equals and not re.search(r"\d", label):
        _put(data, label, "" if value == "?" else value)
        return
    item, end = re.sub(r"(?<=\d),(?=\d{3})", "", item), 0
    while (pair := _PAIR.match(item, end)) and len(list(_STATISTICS.find(pair[1]))) < 2:
        if len(pair[1]) > OWN_TEXT_LIMIT:
            break
        _put(data, _statistic(pair[1], data, diagnostics), pair[2])
        end = pair.end()
    if re.match(_NUMBER_LABEL, rest := item[end:].strip(), re.IGNORECASE):
        raise Refusal(_("We can't read {words}. Use a whole number.", words=quoted(rest)), "stats")
    taken = _SCORES.take(rest, diagnostics)  # such as "20 HP", or names over their numbers
    for name, number in taken.chosen(diagnostics).items():
        _put(data, name, number)
    if slug(rest) not in _NO_STATISTICS:
        diagnostics.keep(taken.rest)


def _statistic(label: str, data: Data, diagnostics: Diagnostics) -> str:
    """A slip for one of the six is that one. Any other label is one of the narrator's own."""
    label = re.sub("^(?:(?:and|has|with|it|he|she|tiene|con|y) )+", "", label)
    near = _STATISTICS.match(label)
    is_free = near and near.meaning not in data.get("stats", {})
    return (is_free and _STATISTICS.read(label, diagnostics)) or label


def _put(data: Data, label: str, value: str) -> None:
    group, key = NUMBERS.get(slug(label)) or ("stats", _IN_ANY_LANGUAGE.get(slug(label), label))
    holder = data.setdefault(group, {}) if group else data
    if key in holder:
        raise Refusal(
            _(
                "{name} is here twice. If this is two monsters, start each like “Wolf: T2 beast”.",
                name=quoted(label),
            )
        )
    holder[key] = value


def _read_detail(text: str, data: Data, diagnostics: Diagnostics) -> None:
    found = _DETAIL.fullmatch(text)
    if not found:
        if not any(_explains(data[shelf], _read_entry(text, shelf)) for shelf in SHELVES):
            diagnostics.keep(text)
    elif (label := _detail_label(found[1])) == _WAY:
        data.setdefault("kaiju", {}).setdefault("weaknesses", []).append(found[2])
    elif label == _RULINGS:
        for ruling in items_in(found[2]):
            name, _, choice = ruling.partition(" ")
            data.setdefault("horde", {})[name] = choice
    else:
        shelf = _LABELS[label]
        entry, entries = _read_entry(found[2], shelf), data.setdefault(shelf, [])
        if shelf not in SHELVES or not _explains(entries, entry):
            entries.append(entry)


def _detail_label(written: str) -> str:
    label = unwrapped(folded(written)).capitalize()
    return _SPANISH_LABELS.get(label, label)


def _explains(entries: list[Data], meant: Data) -> bool:
    """Give its meaning to the entry of that name, if one is still waiting for it."""
    for entry in entries:
        if entry["name"].casefold() == meant["name"].casefold() and not entry.get("text"):
            entry["text"] = meant["text"]
            return True
    return False


def _read_entry(text: str, shelf: str) -> Data:
    found = _NAME_AND_TEXT.fullmatch(text)
    name, cost, meaning = found.groups() if found else (text, None, None)
    if shelf == "abilities":
        return {"name": name, "cost": cost, "text": meaning}
    return {"name": f"{name} ({cost})" if cost else name, "text": meaning}


def _entry_text(entry: Entry) -> str:
    """Such as "Boil over (2) — She breathes fire."."""
    cost = f" ({entry.cost})" if isinstance(entry, Ability) else ""
    return f"{entry.name}{cost} — {entry.text}" if entry.text else entry.name + cost


def _write_block(monster: GssMonster) -> Iterator[str]:
    yield line_of(monster).body
    for label, shelf in _LABELS.items():
        for entry in getattr(monster, shelf):
            if entry.text or shelf not in SHELVES:
                yield f"{BULLET}{label}: {_entry_text(entry)}"
    yield from (f"{BULLET}{_WAY}: {way}" for way in monster.kaiju.ways)
    if rulings := [f"{name} {value}" for name, value in monster.horde if value and name in _RULED]:
        yield f"{BULLET}{_RULINGS}: {', '.join(rulings)}"


def _lines_from(sheet: SheetText) -> Iterator[str]:
    """The sheet has the line itself, and the meanings below it."""
    warnings = (_("Mend before you play:"), _("Tell the players what they face."))
    openings = "|".join(r"\s".join(map(re.escape, each.split()[:3])) for each in warnings)
    ends = f"{TITLE}|{BOLD}(?:{openings})|$"
    if line := re.search(rf"(?s):\W\sT[\d?] .*?(?={ends})", sheet.main):
        yield plain(line[0][1:])
    for title in ("Traits and manoeuvres", "Traits", "Manoeuvres"):
        yield from (
            f"{BULLET}{name}: {words}" for name, words in entries_in(sheet.under(title)) if words
        )
    for name, words in entries_in(sheet.under("Reactions", "Special actions")):
        priced = re.sub(r" (\d+) \D+$", r" (\1)", name)
        yield f"{BULLET}Ability: {priced} — {words}"
    ways = re.split(r"(?<=[.!?])\n", sheet.under("Ways to beat it"))[1:]
    yield from (f"{BULLET}{_WAY}: {plain(way)}" for way in ways)


def _write_cells(monster: GssMonster) -> dict[str, str]:
    lists = {shelf: map(_entry_text, getattr(monster, shelf)) for shelf in _LABELS.values()}
    lists["attacks"] = map(attack_text, monster.attacks)
    return {path: "; ".join(items) for path, items in lists.items()}


def _read_cells(data: Data, diagnostics: Diagnostics) -> Data:
    data = dict(data)
    for key in ("category", "role"):
        if isinstance(words := data.get(key), str):
            data[key] = _choice(key, words, diagnostics)
    if isinstance(attacks := data.get("attacks"), str):
        data["attacks"] = [read_attack(each) for each in items_in(attacks.replace("\n", ";"))]
    for shelf in _LABELS.values():
        if isinstance(text := data.get(shelf), str):
            # Commas part bare names, but not sentences.
            items = re.split(r"[;\n]" if re.search(r"[;\n:—–=]| - ", text) else ",", text)
            data[shelf] = [_read_entry(unwrapped(each), shelf) for each in items if each.strip()]
    for heading in [
        key for key in data if key not in (*GssMonster.model_fields, *GssMonster.later_fields)
    ]:
        if _is_own_statistic(heading, data[heading]):
            data["stats"] = data.get("stats", {}) | {heading: data.pop(heading)}
            diagnostics.note(
                _(
                    "We took the column {heading} for a statistic of your own.",
                    heading=quoted(heading),
                )
            )
    return data


def _is_own_statistic(heading: str, cell: str) -> bool:
    return len(heading) <= OWN_TEXT_LIMIT and heading[:1].isalpha() and cell.isdecimal()


NOTATION = Notation(
    StatBlock(
        find=_find,
        headings=_LIST_HEADINGS,
        terms=Vocabulary(
            {
                word: word
                for word in (
                    *_SPELLINGS,
                    *Category,
                    *Role,
                    *_spanish(_SPANISH_CATEGORIES | _SPANISH_ROLES),
                )
            }
        ),
        read=_read_block,
        write=_write_block,
        from_sheet=_lines_from,
        one_line=True,
    ),
    Rows(
        headings=_COLUMNS | {"specials": "abilities"},
        details={
            **dict.fromkeys(("damage", "es:daño"), "{item} {cell}"),
            **dict.fromkeys(("effect", "cost", "es:efecto", "es:precio"), "{item} ({cell})"),
            **dict.fromkeys(("meaning", "abilities manoeuvres ways to beat it"), "{item} — {cell}"),
            **dict.fromkeys(
                ("es:significado", "es:habilidades maniobras puntos débiles"), "{item} — {cell}"
            ),
        },
        knows=_is_own_statistic,
        write=_write_cells,
        read=_read_cells,
    ),
)
