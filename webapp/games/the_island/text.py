"""The Island in words: its weapons, its spreadsheet rows and its stat block."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from webapp.core.labels import Headings, Vocabulary, choice_in
from webapp.core.notation import Notation, Rows, StatBlock
from webapp.core.scores import Numbers, Scores
from webapp.core.sheet_text import SheetText, plain
from webapp.core.text import BULLET, CUT, Data, Diagnostics, unwrapped
from webapp.core.words import quoted, signed, slug
from webapp.errors import Refusal
from webapp.games.the_island import document
from webapp.games.the_island.document import SCORE_LABELS, Combatant, Damage, Kind, Style, Weapon
from webapp.games.the_island.rules import (
    LISTED_NAMES,
    SPANISH_NAMES,
    WEAPON_LIST,
    Attack,
    agility_modifier,
    attacks_with,
    listed_attacks,
)
from webapp.i18n import _, english, lazy, speaking
from webapp.i18n.formats import joined
from webapp.i18n.languages import ENGLISH

_SCORE_NAMES = {
    "level": "level|lvl|es:nivel",
    "agility": "agility|agi|es:agilidad",
    "hand_eye": "hand eye coordination|hand eye|es:puntería",
    "defense": "defense points|defence points|defense|defence|def|dp|es:defensa",
    "life": "life points|life|lp|es:vida|es:puntos de vida",
}
_SCORES = Scores(_SCORE_NAMES, labels=SCORE_LABELS)
_HEADINGS = Headings(
    {
        "kind": "kind|type:|es:tipo:",
        "initiative": "initiative|es:iniciativa",
        "weapons": "weapons|weapon:|attacks|attack:|es:armas|es:arma:|es:ataques|es:ataque:",
    },
    lists=("weapons",),
)
_KINDS = Vocabulary(
    {kind.value: kind for kind in Kind}
    | document.KIND_SYNONYMS
    | {"es:persona": Kind.PERSON, "es:humano": Kind.PERSON, "es:bestia": Kind.BEAST}
)
_SPANISH_WEAPONS = {f"es:{word}": name for name, words in SPANISH_NAMES.items() for word in words}
_WEAPONS = Vocabulary(
    {word.replace("-", " "): english(name) for word, name in LISTED_NAMES.items()}
    | _SPANISH_WEAPONS
)
_IN_A_SENTENCE = re.compile(
    rf"\b(?:carries|carrying|wields|uses|armed with|(?:fights|attacks) with"
    r"|lleva|(?:pelea|lucha|ataca) con)\s"
    rf"([^.{CUT}]+(?:\.\d[^.{CUT}]*)?)",
    re.IGNORECASE,
)
_ARTICLE = r"(?:^|,? and |, )(?:an?|the|his|her) |(?:^|,? y |, )(?:una?|sus?) "
_LONGEST_NAME = 5  # words. More are a sentence.

_STYLE = re.compile(rf"(?<![^\W_])(?:{'|'.join(document.STYLE_WORDS)})(?![^\W_])")
_FILLERS = {"damage", "dmg", "or", "and", "per", "held", "fired", "melee"}
_FILLERS |= set("daño de o y en mano disparada cuerpo a".split())
_SPANISH_CATCH = re.compile(r"por acierto|hasta \d+ pies|daña alrededor")
_DICE = re.compile(rf"(?<![\w.]){document.DICE_IN_TEXT}(?!\w)", re.IGNORECASE)
_DETAILS = re.compile(rf"\(|{_DICE.pattern}", re.IGNORECASE)
_OUTSIDE_BRACKETS = r"(?![^()]{0,80}\))"
_SEPARATOR = re.compile(rf"{BULLET}|[;,]{_OUTSIDE_BRACKETS}")
_AFTER_A_NAME = " ,:=.-–—"


def _write_block(combatant: Combatant) -> Iterator[str]:
    scores = (f"{SCORE_LABELS[name]} {score}" for name, score in combatant.scores.items())
    yield f"Kind: {combatant.kind.label}"
    yield f"Scores: {', '.join(scores)}"
    yield f"Initiative: {signed(agility_modifier(combatant.agility))}"
    yield "Weapons:" if combatant.weapons else "Weapons: none"
    yield from (BULLET + _weapon_text(weapon) for weapon in combatant.weapons)


def _lines_from(sheet: SheetText) -> Iterator[str]:
    yield "Kind: " + sheet.fact(_("Kind"))
    yield sheet.numbers(*SCORE_LABELS.values())
    yield "Weapons:"
    table = sheet.under(joined((_("Weapon"), _("Row"), _("Damage")), " "))
    melee, firearm = map(re.escape, (_("Melee"), _("Firearm")))
    # A narrow column may break these words, so only the first few are looked for.
    no_damage = " ".join(_("Ask the game master for its damage.").split()[:3])
    nearby = _("hurts all nearby").split()[-1]
    listed = {str(each.label): english(each.name) for each in WEAPON_LIST}
    weapons = {}
    for row in map(plain, table.split("\n")):
        if cells := re.fullmatch(rf"(.+) (?:{melee}|({firearm})) (\S+)(.*)", row):
            name = listed.get(cells[1], cells[1])
            style = Style.FIREARM if cells[2] else Style.BLAST * (nearby in cells[4])
            has_ways = any(attack.way for attack in listed_attacks(cells[1]))
            weapons[name] = "" if has_ways and "(" in cells[1] else f" ({cells[3]} {style})"
        elif unfinished := re.match(rf"(.+) {re.escape(no_damage)}", row):
            weapons[unfinished[1]] = ""
    yield from (f"{BULLET}{name}{details}" for name, details in weapons.items())


def _write_cells(combatant: Combatant) -> dict[str, str]:
    return {"weapons": "; ".join(map(_weapon_text, combatant.weapons))}


def _weapon_text(weapon: Weapon) -> str:
    damage = " or ".join(str(attack.damage) for attack in attacks_with(weapon))
    details = ", ".join(filter(None, (damage, weapon.style)))
    return f"{weapon.name} ({details})" if details else weapon.name


def _read_block(shared: Data, text: str, diagnostics: Diagnostics) -> Data:
    taken = _SCORES.take(text, diagnostics)
    found = _HEADINGS.sections(
        _SCORES.with_stand_in(taken, _WEAPONS.match, diagnostics), diagnostics
    )
    initiative, _end, more = found.get("initiative", "").partition("\n")
    if initiative := initiative.strip(" ,;.|•"):
        diagnostics.printed["agility_modifier"] = initiative
    data: Data = dict(taken.chosen(diagnostics, partial(_misfit, initiative)))
    for score, label in SCORE_LABELS.items():
        if score not in data:
            raise Refusal(
                _("We can't find its {score}. Add it, like “{score} 10”.", score=label), score
            )
    loose = found[""]
    if "weapons" not in found and (sentence := _IN_A_SENTENCE.search(loose)):
        found["weapons"] = re.sub(_ARTICLE, ", ", sentence[1])
        loose = loose.replace(sentence[0], "", 1)
    # What follows an empty line is talk, unless it goes on with a list.
    weapons, *talk = re.split(rf"\n\n+(?!\s*{BULLET})", found.get("weapons", ""), maxsplit=1)
    kind, _end, after_kind = found.get("kind", "").partition("\n")
    diagnostics.keep("\n\n".join((loose, after_kind, more, *talk)))
    return _read_cells(data | {"kind": kind, "weapons": weapons}, diagnostics)


def _misfit(initiative: str, numbers: Numbers) -> int:
    """Whether the printed Initiative contradicts the Agility."""
    agility = numbers.get("agility", "")
    printed = initiative.replace("-", "−").lstrip("+")
    return agility.isdecimal() and printed != signed(agility_modifier(int(agility))).lstrip("+")


def _read_cells(data: Data, diagnostics: Diagnostics) -> Data:
    if isinstance(kind := data.get("kind"), str):
        kinds = {each.label: each for each in Kind}
        data = data | {"kind": choice_in(kind, _KINDS, kinds, lazy("Kind"), diagnostics)}
    text = data.get("weapons")
    return data | {"weapons": _read_weapons(text, diagnostics)} if isinstance(text, str) else data


def _read_weapons(text: str, diagnostics: Diagnostics) -> list[Data]:
    weapons: list[Data] = []
    for item in _items(text):
        if len(_DETAILS.split(item)[0].split()) > _LONGEST_NAME:
            diagnostics.keep(item)
        else:
            weapons.append(_read_weapon(item, f"weapons[{len(weapons)}].damage", diagnostics))
    return weapons


def _items(text: str) -> list[str]:
    """One for each weapon, whether they are in bullets, on lines or between commas."""
    items: list[str] = []
    for piece in _SEPARATOR.split(text):
        for item in map(unwrapped, [piece] if BULLET in text else _lines(piece)):
            if items and (
                _DICE.match(item) or slug(item).replace("-", " ") in document.STYLE_WORDS
            ):
                items[-1] += f", {item}"  # as in "Musket, 2d6, firearm"
            elif slug(item) not in ("", "none", "ninguna", "ninguno"):
                items += _pair(item.removeprefix("and "))
    return items


def _lines(text: str) -> Iterator[str]:
    """Lines, joined up again where a page has broken one weapon in two."""
    line, *others = text.strip().split("\n")
    for following in others:
        is_whole = bool(listed_attacks(line) or _DICE.search(line))
        goes_on = (
            line.count("(") > line.count(")")
            or not following[:1].isalpha()
            or listed_attacks(f"{line} {following.partition('(')[0]}")
            or (following[0].islower() and not is_whole)
        )
        if not goes_on:
            yield line
        line = f"{line}\n{following}" if goes_on else following
    yield line


def _pair(item: str) -> list[str]:
    """Two weapons in "axe and rock", but one in "bow and arrow" or "tooth and claw 1d6"."""
    first, _and, second = item.partition(" and " if " and " in item else " y ")
    is_whole = listed_attacks(first) or _DICE.search(first)
    is_pair = second and is_whole and first.count("(") == first.count(")")
    return [first, second] if is_pair and not listed_attacks(item) else [item]


def _read_weapon(item: str, field: str, diagnostics: Diagnostics) -> Data:
    """Only what differs from the list becomes the weapon's own."""
    start = _DETAILS.search(item)
    cut = start.start() if start else len(item)
    name, details = item[:cut].rstrip(_AFTER_A_NAME), item[cut:]
    if not (details or listed_attacks(name)):
        name = _WEAPONS.read(name, diagnostics) or name
    listed = listed_attacks(name)
    try:
        damage = _own_damage(details, listed)
    except ValueError as error:
        raise Refusal(f"{quoted(item)}: {error}", field) from None
    return {"name": name, "damage": damage, "style": _own_style(item, details, listed, diagnostics)}


def _own_damage(details: str, listed: Sequence[Attack]) -> str:
    damages = [Damage.read(dice[0]) for dice in _DICE.finditer(details)]
    if Counter(damages) <= Counter(attack.damage for attack in listed):
        return ""
    if len(damages) > 1:
        raise ValueError(_("That is two sets of dice. Give each attack its own name."))
    return str(damages[0])


def _own_style(
    item: str, details: str, listed: Sequence[Attack], diagnostics: Diagnostics
) -> Style | None:
    text = _DICE.sub(" ", details).casefold()
    words = re.findall(r"[^\W_]+", _SPANISH_CATCH.sub("", _STYLE.sub("", text)))
    with speaking(ENGLISH):
        known = _FILLERS.union(*(slug(attack.catch).split("-") for attack in listed))
    diagnostics.keep("" if known.issuperset(words) else item)
    style = document.STYLE_WORDS[found[0]] if (found := _STYLE.search(text)) else None
    return None if any(attack.style is style for attack in listed) else style


_COLUMNS = {word: score for score, words in _SCORE_NAMES.items() for word in words.split("|")}
NOTATION = Notation(
    StatBlock(
        find=_SCORES.find,
        headings=_HEADINGS,
        terms=Vocabulary(_COLUMNS | LISTED_NAMES | _SPANISH_WEAPONS),
        read=_read_block,
        write=_write_block,
        from_sheet=_lines_from,
    ),
    Rows(
        headings=_COLUMNS
        | {
            "attacks": "weapons",
            "es:armas": "weapons",
            "es:arma": "weapons",
            "es:ataques": "weapons",
            "es:tipo": "kind",
            "es:iniciativa": "agility_modifier",
        },
        details=dict.fromkeys(("damage", "dice", "es:daño", "es:dados"), "{item} {cell}"),
        write=_write_cells,
        read=_read_cells,
    ),
)
