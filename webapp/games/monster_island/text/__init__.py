"""Monster Island in words: its stat block, as books print it, and its spreadsheet rows."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from webapp.core.labels import Headings, Vocabulary, choice_in, own_up
from webapp.core.notation import Notation, Rows, StatBlock
from webapp.core.report import labelled
from webapp.core.scores import Numbers, Scores
from webapp.core.text import BULLET, Data, Diagnostics, Span, unwrapped
from webapp.core.words import quoted, slug
from webapp.errors import Refusal
from webapp.games.monster_island.document import (
    BIG_POOL,
    HIGHEST_SCORE,
    LOWEST_SCORE,
    SCORE_LABELS,
    STANDARD_POOL,
    GiantMonster,
    Origin,
    Threat,
)
from webapp.games.monster_island.rules.powers import KIND_SPELLINGS
from webapp.games.monster_island.rules.profile import FORMULAS, points, stats_of
from webapp.games.monster_island.text.lists import read_powers
from webapp.games.monster_island.text.powers import KINDS, power_in_words, power_text
from webapp.games.monster_island.text.sheet import lines_from
from webapp.games.monster_island.text.sums import misfit, missing_scores
from webapp.i18n import _, english, lazy, ngettext
from webapp.i18n.formats import listed

_HAS_IT = {"x", "y", "yes", "true", "sí", "si", *"✓✔✅☑☒√×•"}
_LACKS_IT = {
    "",
    "0",
    "n",
    "no",
    "none",
    "nil",
    "false",
    "na",
    "n-a",
    "ninguno",
    "nada",
    *"-–—−_./✗✘❌☐",
}

_SCORE_NAMES = {
    "strength": "strength|str|es:fuerza",
    "reflexes": "reflexes|reflex|ref|rfx|es:reflejos",
    "health": "health|hlth|hlt|hea|hth|es:salud",
    "mind": "mind|mnd|min|es:mente",
}
_DERIVED = {
    "life": "life|es:vida",
    "evade": "evade|es:esquiva",
    "toughness": "toughness|tough|es:dureza",
    "daze": "daze|es:aguante",
    "move": "move|movement|es:movimiento",
    "damage_dice": "damage|strength damage|es:daño|es:dados de daño",
}
_SCORES = Scores(
    _SCORE_NAMES,
    _DERIVED,
    labels=SCORE_LABELS | {key: FORMULAS[key].label for key in _DERIVED},
    usual=range(LOWEST_SCORE, HIGHEST_SCORE + 1),
)
_HEADINGS = Headings(
    {
        "origins": "probable origin|probable origins|origin|origins|es:origen|es:orígenes"
        "|es:origen probable",
        "threat": "threat level|threat|es:amenaza|es:nivel de amenaza",
        "first_appearance": "first appearance|first recorded appearance|first appeared|first seen"
        "|first sighting|first sighted|es:primera aparición|es:primer avistamiento",
        "reflexes_cap": "reflexes cap|es:tope de reflejos|es:máximo de reflejos",
        "pool": "point pool|pool:|es:puntos para gastar",
        "points": "total points|points spent|points:|total cost|total:|es:puntos:"
        "|es:puntos gastados|es:total de puntos",
        "powers": "powers|special powers|power:|power name:|abilities:|special abilities"
        "|es:poderes|es:poderes especiales|es:poder:|es:habilidades:",
    },
    lists=("powers",),
)
_ORIGINS = Vocabulary.of(
    {
        Origin.MUTATED_BEAST: "Mutated beast|mutant|es:bestia mutante|es:mutante",
        Origin.ATOMIC_HORROR: "Atomic horror|es:horror atómico",
        Origin.LIVING_FOSSIL: "Living fossil|es:fósil viviente",
        Origin.ROBOT: "Robot",
        Origin.ALIEN: "Alien|es:alienígena|es:extraterrestre",
        Origin.OTHER: "Other|es:otro|es:otra",
    }
)
_THREATS = Vocabulary.of(
    {
        Threat.HIGH: "high|es:alta|es:alto",
        Threat.EXTREME: "extreme|es:extrema|es:extremo",
        Threat.ULTRA: "ultra",
    }
)

_ORIGIN, _THREAT = lazy("Origin"), lazy("Threat level")

_PRICED_NAME = re.compile(r"(.+?),? [(\[-] ?(\d+)[ -]?(?:points?|pts|puntos?)[)\]]?", re.IGNORECASE)
# The four scores in their usual order, with no names or only their initials.
_IN_ORDER = re.compile(
    r"(?:\b(?P<title>attributes|stats|atributos)\W{1,3})?(?<![\w/.])(?P<scores>(?:10|\d)"
    r"(?P<gap> ?/ ?|(?(title),? |(?!)))(?:(?:10|\d)(?P=gap)){2}(?:10|\d)"
    r"|S\W{0,2}\d\d?\W{1,3}R\W{0,2}\d\d?\W{1,3}H\W{0,2}\d\d?\W{1,3}M\W{0,2}\d\d?)(?![\w/])",
    re.IGNORECASE,
)
_POINTS_LINE = re.compile(
    r"^\(?(\d{1,4}) (?:points|pts|puntos)(?: total)?\)?\.?$", re.I | re.MULTILINE
)
_FEW_WORDS = re.compile(r"(?:\S+ ){0,3}\S*[^\s.!?]")
_PLACE_AND_YEAR = re.compile(r"(?:(.*?)[, (]+)?(\d{3,4}s?)\)?|(\d{4}s?),? (?:[ie]n )?(.*)")
# What a column's heading may say of its numbers, and how a power would then be written.
_UNITS_IN_HEADINGS = {
    r"\b(?:levels?|lvl|ranks?|each|per|nivel(?:es)?)\b": "level {}",
    r"\binch|\bpulgadas\b|[\"”″]|\(in\)": "{} inches",
    r"d6|\b(?:dice|dados)\b": "{}d6",
    r"\b(?:points?|pts|cost|puntos|cost[eo])\b": "{} points",
}


# What stat blocks and rows share


def _read_words(data: Data, diagnostics: Diagnostics, loose: str = "") -> Data:
    """Turn the words under "origins", "threat" and "powers" into fields."""
    data = data | _pool(data, diagnostics)
    if isinstance(origins := data.get("origins"), str):
        words = re.split(r"[,;/&+|\n()]|\b(?:and|or)\b| [yeo] ", origins, flags=re.IGNORECASE)
        choices = {str(each.label): each for each in Origin}
        found = (choice_in(each, _ORIGINS, choices, _ORIGIN, diagnostics) for each in words)
        data["origins"] = list(filter(None, found))
    if isinstance(threat := data.get("threat"), str):
        levels = {str(each.label): each for each in Threat}
        data["threat"] = choice_in(threat, _THREATS, levels, _THREAT, diagnostics)
    if isinstance(powers := data.get("powers"), str | None):
        data["powers"] = read_powers(powers, data, diagnostics, loose)
    return data


def _read_cells(data: Data, diagnostics: Diagnostics) -> Data:
    """A power may have a column to itself, and a second for what it is made of."""
    data, phrases = dict(data), dict[str, str]()
    for heading in [key for key in data if key not in GiantMonster.model_fields]:
        if len(kinds := list(KINDS.find(heading))) == 1 and isinstance(cell := data[heading], str):
            own_up(kinds[0], heading, diagnostics)
            label, phrase = (
                english(kinds[0].meaning.rule.label),
                _phrase(heading, data.pop(heading)),
            )
            if phrase is not None:
                is_second = cell[0].isdigit() and re.search(r"\d", phrases.get(label, ""))
                key = heading if is_second else label
                phrases[key] = f"{phrases.get(key, label)} {phrase}"
    if isinstance(listed_powers := data.get("powers", ""), str):
        data["powers"] = "; ".join(filter(None, (listed_powers, *phrases.values())))
    if (seen := data.get("first_appearance", {})).keys() == {"place"}:
        data["first_appearance"] = _place_and_year(seen["place"])
    return _read_words(data, diagnostics)


def _phrase(heading: str, cell: str) -> str | None:
    """What a cell says of the power above it, or None if the monster lacks that."""
    mark = slug(cell) or cell.strip(" \N{VARIATION SELECTOR-16}")[:1]
    if mark in _LACKS_IT:
        return None
    if mark in _HAS_IT:
        return ""
    if not any(map(str.isalnum, mark)):
        raise Refusal(
            _(
                "Under {heading}, write a level, not {cell}.",
                heading=quoted(heading),
                cell=quoted(cell),
            ),
            "powers",
        )
    forms = (form for unit, form in _UNITS_IN_HEADINGS.items() if re.search(unit, heading.lower()))
    return next(forms, "{}").format(cell) if cell.isdecimal() else cell


def _place_and_year(text: str) -> Data:
    dated = _PLACE_AND_YEAR.fullmatch(text[:200])
    return (
        {"place": dated[1] or dated[4], "year": dated[2] or dated[3]} if dated else {"place": text}
    )


def _pool(data: Data, diagnostics: Diagnostics) -> Data:
    """A bare number of points may be what was spent, or what there was to spend."""
    numbers = [int(each) for each in re.findall(r"\d{1,6}", diagnostics.printed.get("points", ""))]
    if "pool" in data or not numbers:
        return {}
    if re.match(r"\d+ ?(?:of|out of|de|/) ?\d", diagnostics.printed["points"]):
        return {"pool": numbers[1]}
    stated = numbers[0]
    if stated <= STANDARD_POOL or stated == BIG_POOL:
        return {"pool": max(stated, STANDARD_POOL)}
    pool = diagnostics.ask(
        _("It says {points} points. How many points did it have to spend?", points=stated),
        [
            (_("The usual {points}", points=STANDARD_POOL), STANDARD_POOL),
            (_("All {points}", points=stated), stated),
        ],
        _("Give its pool too, like “Pool: {points}”, or in a column “Pool”.", points=stated),
    )
    return {"pool": pool}


# Stat blocks


def _find(text: str) -> Iterator[Span]:
    yield from _SCORES.find(text)
    yield from (found.span() for found in _IN_ORDER.finditer(text))


def _read_block(shared: Data, text: str, diagnostics: Diagnostics) -> Data:
    name = shared["name"]
    if priced := _PRICED_NAME.fullmatch(name):
        name, diagnostics.printed["points"] = priced.groups()
    if not any(_SCORES.find(text)) and (in_order := _IN_ORDER.search(text)):
        if not in_order["title"]:
            typed, order = quoted(in_order["scores"]), listed(SCORE_LABELS.values())
            diagnostics.note(_("We read {words} as {meaning}.", words=typed, meaning=order))
        table = f"{' '.join(_SCORE_NAMES)} {' '.join(re.findall('[0-9]+', in_order['scores']))}"
        text = f"{text[: in_order.start()]} {table} {text[in_order.end() :]}"
    taken = _SCORES.take(text, diagnostics)
    rest = _SCORES.with_stand_in(taken, KINDS.match, diagnostics)
    found = _HEADINGS.sections(_POINTS_LINE.sub(r"Points: \1", rest), diagnostics)
    powers, loose = found.pop("powers", None), [found.pop("")]
    data: Data = shared | {"name": name, "powers": powers}
    for key, words in found.items():
        value, more = _first_value(words, key)
        data |= {key: value} if value else {}
        loose.append(more)
    numbers = taken.chosen(diagnostics, misfit)
    diagnostics.printed |= {key: numbers[key] for key in _DERIVED if key in numbers}
    if "points" in data:
        diagnostics.printed["points"] = data.pop("points")
    if "pool" in data:
        data["pool"] = data["pool"].removesuffix("points").removesuffix("puntos")
    if "first_appearance" in data:
        data["first_appearance"] = _place_and_year(data["first_appearance"])
    read = partial(_read_words, loose="\n\n".join(filter(None, loose)))
    data["attributes"] = _all_scores(numbers, partial(_left_for_scores, data, read), diagnostics)
    return read(data, diagnostics)


def _all_scores(
    numbers: Numbers, total: Callable[[], int | None], diagnostics: Diagnostics
) -> Data:
    """A score that is missing may follow from the derived values."""
    scores = {name: numbers[name] for name in _SCORE_NAMES if name in numbers}
    if len(scores) == len(_SCORE_NAMES):
        return scores
    if worked_out := missing_scores(numbers, total()):
        values = listed(f"{SCORE_LABELS[name]} {score}" for name, score in worked_out.items())
        diagnostics.note(_("We worked out {scores} from its other numbers.", scores=values))
        return scores | worked_out
    missing = [name for name in _SCORE_NAMES if name not in scores]
    raise Refusal(
        _(
            "We can't find its {scores}. Give the scores like “Strength 6, "
            "Reflexes 5, Health 8, Mind 1”.",
            scores=listed(SCORE_LABELS[name] for name in missing),
        ),
        f"attributes.{missing[0]}" if len(missing) == 1 else "attributes",
    )


def _left_for_scores(data: Data, read: Callable[[Data, Diagnostics], Data]) -> int | None:
    """What its pool leaves after its powers, if those are in no doubt."""
    trial = Diagnostics()
    none = dict.fromkeys(_SCORE_NAMES, 0)
    monster = GiantMonster.read(read(data | {"attributes": none, "system": ""}, trial))
    return points(monster).left if trial.settled else None


def _first_value(text: str, key: str) -> tuple[str, str]:
    """What a label gives, and the sentences that may follow it."""
    first, *others = text.split("\n")
    can_wrap = key in ("origins", "first_appearance")
    wrapped = list(takewhile(_FEW_WORDS.fullmatch, others)) if can_wrap else []
    value, rest = unwrapped("\n".join([first, *wrapped])), "\n".join(others[len(wrapped) :])
    if sentence := re.search(r"(?<=[^\W_]{4})\. (?=\S+ \S+ )", value):
        value, rest = value[: sentence.start()], f"{value[sentence.end() :]}\n{rest}"
    return value.strip(" ,;.|•"), rest


def _write_block(monster: GiantMonster) -> Iterator[str]:
    budget = points(monster)
    scores = monster.attributes.scores
    lines = {
        "Origin": monster.origins_text,
        "Threat Level": (monster.threat or "").title(),
        "First Appearance": monster.first_appearance.text,
        "Points": "" if monster.npc else f"{budget.spent} of {budget.pool}",
        "Pool": monster.pool if monster.npc and monster.pool != STANDARD_POOL else "",
        "Reflexes Cap": monster.reflexes_cap,
        "Attributes": ", ".join(f"{name.title()} {score}" for name, score in scores.items()),
        "Derived": ", ".join(f"{s.label} {s.shown}" for s in labelled(stats_of(monster))),
    }
    yield from (f"{label}: {text}" for label, text in lines.items() if text)
    yield "Powers:" if monster.powers else "Powers: none"
    for power in monster.powers:
        cost = ngettext("{count} point", "{count} points", power.cost)
        yield f"{BULLET}{power_text(power)} ({cost})"


def _before_powers(monster: GiantMonster) -> dict[str, int]:
    scores = monster.attributes.scores
    return {key: each.before_powers(scores) for key, each in FORMULAS.items() if each.power}


def _write_cells(monster: GiantMonster) -> dict[str, str]:
    powers = "; ".join(map(power_in_words, monster.powers))
    return {"origins": monster.origins_text, "powers": powers}


_OTHER_HEADINGS = {
    "attributes.strength": f"{_SCORE_NAMES['strength']}|strong",
    "attributes.reflexes": f"{_SCORE_NAMES['reflexes']}|quick",
    "attributes.health": f"{_SCORE_NAMES['health']}|healthy",
    "attributes.mind": f"{_SCORE_NAMES['mind']}|clever|smart",
    "origins": "probable origin|from|es:origen|es:orígenes",
    "threat": "threat level|dangerous|es:amenaza|es:nivel de amenaza",
    "pool": "point pool|es:puntos para gastar",
    "reflexes_cap": "es:tope de reflejos|es:máximo de reflejos",
    "powers": "es:poderes|es:poder",
    "history": "story|backstory|background|description|es:historia|es:descripción",
    "first_appearance.place": "first appearance|first recorded appearance|first seen"
    "|es:primera aparición|es:lugar",
    "first_appearance.year": "es:año",
    "points": "es:puntos",
    **{key: names[names.index("es:") :] for key, names in _DERIVED.items()},
}
_ROWS = Rows(
    headings={word: path for path, words in _OTHER_HEADINGS.items() for word in words.split("|")},
    details={
        **dict.fromkeys(("level", "levels", "lvl", "rank", "es:nivel"), "{item} level {cell}"),
        **dict.fromkeys(("element", "type", "made of", "action"), "{item} ({cell})"),
        **dict.fromkeys(("es:elemento", "es:tipo", "es:jugada"), "{item} ({cell})"),
        **dict.fromkeys(("cost", "points"), "{item} ({cell} points)"),
        **dict.fromkeys(("es:puntos", "es:costo", "es:coste"), "{item} ({cell} points)"),
        **dict.fromkeys(("name", "called", "es:nombre"), "“{cell}”: {item}"),
    },
    knows=lambda heading, cell: len(list(KINDS.find(heading))) == 1,
    write=_write_cells,
    read=_read_cells,
)
_STAT_BLOCK = StatBlock(
    find=_find,
    headings=_HEADINGS,
    terms=Vocabulary.of(
        {word: word for word in (*KIND_SPELLINGS, *Origin)} | _SCORE_NAMES | _DERIVED
    ),
    read=_read_block,
    write=_write_block,
    from_sheet=lines_from,
    prose=("history", "notes"),
    also_printed=_before_powers,
)

NOTATION = Notation(_STAT_BLOCK, _ROWS)
