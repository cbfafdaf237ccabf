"""Finds the powers in a list or in talk, and lets the points settle what is in doubt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cache
from itertools import product

from webapp.core.labels import Label, own_up
from webapp.core.scores import NUMBER_WORDS
from webapp.core.text import BULLET, CUT, Data, Diagnostics, folded, unwrapped
from webapp.core.words import quoted, slug
from webapp.errors import Refusal
from webapp.games.monster_island.document import POWER_LIMIT, STANDARD_POOL
from webapp.games.monster_island.rules.powers import Kind, Power
from webapp.games.monster_island.rules.profile import FORMULAS, SCORE_COST
from webapp.games.monster_island.text.powers import (
    AMOUNT,
    KIND,
    KINDS,
    NAMED,
    NICKNAMES,
    QUOTED,
    NoPower,
    WrittenPower,
    amount_text,
    mentions,
    power_in_words,
    read_power,
)
from webapp.games.monster_island.text.sums import misfit, whole_numbers
from webapp.i18n import _, english, ngettext
from webapp.i18n.formats import listed, number

_TEXT_LIMIT, _FRAGMENT_LIMIT = 10_000, 300
_ADDING = [formula.power for formula in FORMULAS.values() if formula.power]
_MOST_DOUBTS = 6  # that are tried in every combination
_FEW_WORDS = 4
_NO_POWERS = ("", "none", "no", "no-powers", "n-a", "ninguno", "sin-poderes")

_BRACKETS = rf"\((?:{QUOTED}|[^()]|\([^()]*\)){{0,200}}+\)"
_TOKEN = re.compile(
    rf"{QUOTED}|\b(?:to|of|feeds|from|de|carga)\n|(?P<kind>{KIND})|(?P<brackets>{_BRACKETS})|:\s*"
    rf"|(?P<stop>[;•]|\|(?! ?\+?\d+[^|\n]{{0,8}}[|;])"  # a table's next cell may be its amount
    r"|(?<!\b(?:mr|ms|dr|st|no))(?<!\b(?:lvl|niv))[.!?]+(?=\s|$))"
    r"|(?P<joint>\s(?:and|&|\+|/|plus|but|y|pero)\s)"
    r"|(?P<title>(?<=\s)(?!(?:strikes?|grabs?|rams?|piledrivers?|toughness|move|life)\b)"
    r"(?=(?-i:[A-Z][\w'’-]*(?:\s(?:of\s|the\s|de\s)*[A-Z][\w'’-]*){0,2}):)\w)"
    r"|(?P<pause>[,|\n])|.",
    re.IGNORECASE,
)
_AFTER_A_NUMBER = re.compile(r'\d["”″]? $')
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(NUMBER_WORDS)})\b(?![-'’])", re.IGNORECASE)
_NAME_AHEAD = re.compile(r"[^\d,;.:()•“]{0,40}(?::|”)")
_BEFORE_AN_AMOUNT = re.compile(rf"[\s,:(]{{0,3}}(?:{AMOUNT})", re.IGNORECASE)
_ENDS_AN_ITEM = re.compile(r" ?(?:[,;.(\n]|$)| (?:to|and) ")
_REST_OF_A_NAME = re.compile(rf"[^,;•()\d]{{0,40}}[:”]\s*[^,;•\d]{{0,20}}{KIND}", re.IGNORECASE)
_NUMBERED_LEVEL = re.compile(r"\blevel \d\d? ?[:\n]\s*(?=\d)", re.IGNORECASE)


@dataclass
class _Found:
    """A power, or words that may be one, and their place in a paragraph."""

    power: WrittenPower
    paragraph: int
    start: int
    end: int
    is_listed: bool  # whether it stands where powers do
    levels: Sequence[int] = ()  # the likeliest first. Level 0 means that it is only words.


def read_powers(
    text: str | None, monster: Data, diagnostics: Diagnostics, loose: str = ""
) -> list[Data]:
    """Read the powers under a heading, if there is one, and any among a block's `loose` words.

    The rest of the `monster` settles what is in doubt. Words that are no power go in its notes.
    """
    if len(text or "") > _TEXT_LIMIT:
        raise Refusal(
            _("Too long! Fit the powers in {limit} characters.", limit=number(_TEXT_LIMIT)),
            "powers",
        )
    own = [each for each in (text or "").split("\n\n") if slug(each) not in _NO_POWERS]
    typed = [*own, *filter(None, loose[:_TEXT_LIMIT].split("\n\n"))]
    slips = [Diagnostics() for _each in typed]
    paragraphs = list(map(_respelled, typed, slips))
    found: list[_Found] = []
    for index, paragraph in enumerate(paragraphs):
        may_list = index < len(own) or text is None or paragraph.startswith(BULLET)
        is_listed = (bool(own) and index == 0) or (may_list and _is_a_list(paragraph))
        found += _powers_in(paragraph, index, len(found), diagnostics, is_listed=is_listed)
    for index, each in enumerate(found):
        each.levels = _levels(each, index, has_list=text is not None)
    levels = _settled(found, monster, diagnostics)
    taken = [(each, level) for each, level in zip(found, levels, strict=True) if level]
    for index, paragraph in enumerate(paragraphs):
        here = [each for each, _level in taken if each.paragraph == index]
        for note in slips[index].notes if here else ():
            diagnostics.note(note)
        diagnostics.keep(_without(paragraph, here) if here else typed[index])
    diagnostics.keep(loose[_TEXT_LIMIT:])
    return [_data_of(each.power, level, diagnostics) for each, level in taken]


def _respelled(text: str, diagnostics: Diagnostics) -> str:
    """Numbers in figures, and each slip for a kind of power mended, but not in a power's name."""

    def in_figures(word: re.Match[str]) -> str:
        is_name = word[0].istitle() and _NAME_AHEAD.match(word.string, word.end())
        return word[0] if is_name else str(NUMBER_WORDS[folded(word[0])])

    text = _NUMBERED_LEVEL.sub("level ", text)
    pieces = re.split(f"({QUOTED})", text)
    pieces[::2] = (_NUMBER_WORD.sub(in_figures, piece) for piece in pieces[::2])
    text = "".join(pieces)
    for label in reversed([each for each in KINDS.find(text) if not each.exact]):
        if _is_a_slip(text, label):
            own_up(label, text, diagnostics)
            text = text[: label.start] + label.phrase + text[label.end :]
    return text


def _is_a_slip(text: str, label: Label[Kind]) -> bool:
    """Whether a word that is nearly a kind of power stands where one would."""
    before = text[max(0, label.start - 3) : label.start].rstrip(" ")[-1:]
    is_alone = before in ",;:•\n" and _ENDS_AN_ITEM.match(text, label.end)
    has_amount = before.isdigit() or _BEFORE_AN_AMOUNT.match(text, label.end)
    is_nickname = any(each.exact for each in NICKNAMES.find(text[label.start : label.end]))
    return bool(is_alone or has_amount) and not (
        is_nickname or _REST_OF_A_NAME.match(text, label.end)
    )


def _is_a_list(paragraph: str) -> bool:
    """Tell powers from talk, which has sentences that name none."""
    pieces = [paragraph[start:end] for start, end, _mark in _fragments(paragraph)]
    is_talk = any(len(each.split()) > _FEW_WORDS and not re.search(r"\d", each) for each in pieces)
    return paragraph.startswith(BULLET) or (any(map(mentions, pieces)) and not is_talk)


# From a paragraph to its powers


def _fragments(text: str) -> Iterator[tuple[int, int, str]]:
    """Pieces that hold one power at the most, each with the mark that ends it."""
    start, has_kind = 0, False
    for token in _TOKEN.finditer(f"{text};"):
        role, piece = token.lastgroup, text[start : token.start()][-_FRAGMENT_LIMIT:]
        is_next = role == "kind" and _AFTER_A_NUMBER.search(piece[-3:]) and mentions(piece)
        if is_next or (role == "title" and has_kind and re.search(r"\d[^(]*$", piece)):
            yield start, token.start(), ","
            start, piece, has_kind = token.start(), "", False
        has_kind = has_kind or role == "kind"
        is_joint = role == "joint" and not _is_in_a_name(piece, text[token.end() :][:60])
        if role in ("stop", "pause", "brackets") or is_joint:
            end = token.end() if role == "brackets" else token.start()
            if text[start:end].strip():
                yield start, end, ";" if role == "stop" else "\n" if token[0] == "\n" else ","
            elif role == "stop":
                yield end, end, ";"
            start, has_kind = token.end(), False


def _is_in_a_name(before: str, after: str) -> bool:
    """Whether an "and" is as in "Tooth and Claw: Armor 1"."""
    return not re.search(r"[\d:]", before) and bool(re.match(r"[^\d,;.:()•\n]*:", after))


def _powers_in(
    text: str, paragraph: int, so_far: int, diagnostics: Diagnostics, *, is_listed: bool
) -> list[_Found]:
    found: list[_Found] = []
    fragments = list(_fragments(text))
    carried: int | None = None  # where a power's words start, if a line broke before its kind
    is_open = False  # whether the last power may go on
    in_talk = False
    for (first, end, mark), following in zip(fragments, [*fragments[1:], (0, 0, "")], strict=True):
        start, carried = first if carried is None else carried, None
        words, path = unwrapped(text[start:end]), f"powers[{so_far + len(found)}]"
        if so_far + len(found) > POWER_LIMIT:
            if in_talk or not is_listed:
                break
            raise Refusal(
                _("There are too many powers. Keep {limit} at the most.", limit=POWER_LIMIT),
                "powers",
            )
        last = found[-1].power if found and is_open else None
        leads_on = mark == "\n" and _leads_on(words, text[following[0] : following[1]], last)
        if words and last and not leads_on and not mentions(words) and _continues(last, words):
            found[-1].end = end
        elif leads_on:
            carried = start
            continue
        elif words:
            # Once sentences have begun, as the next page of a book does, only an item is listed.
            is_item = is_listed and (not in_talk or _is_an_item(text, start, words))
            if power := _power_in(words, path, diagnostics, is_listed=is_item):
                found.append(_Found(power, paragraph, start, end, is_item))
            in_talk = in_talk or (
                len(words.split()) > 2 * _FEW_WORDS and not (power and power.cost)
            )
        is_open = mark != ";" and bool(found) and (found[-1].end == end or not words)
    return found


def _is_an_item(text: str, start: int, words: str) -> bool:
    is_short = len(words.split()) <= _FEW_WORDS and bool(re.match(KIND, words, re.IGNORECASE))
    return ":" in words or (is_short and text[:start].rstrip(" ").endswith(("\n", ";", "•", ",")))


def _leads_on(words: str, following: str, last: WrittenPower | None) -> bool:
    """Whether the end of a line is the start of the power on the next."""
    following = following.strip()
    if words.isdecimal():
        return bool(
            re.match(KIND, following, re.I)
            and (not last or last.amounts)
            and following[0].islower()
        )
    if re.search(r"[\d:(]", words) or len(words.split()) >= _FEW_WORDS or not words:
        return False
    if last and not last.cost and not mentions(words) and _continues(copy(last), words):
        return False
    is_named = NAMED.fullmatch(unwrapped(following)) and mentions(following)
    if mentions(words):
        return bool(is_named and last and last.cost)
    return bool(
        is_named
        or (re.match(r"[a-z]|[^\d,;.]*$", following) and not mentions(following))
        or following[:1].islower()
    )


def _continues(power: WrittenPower, words: str) -> bool:
    is_another = any(label.exact for label in NICKNAMES.find(words)) and re.search(r"\d", words)
    if power.cost is not None or ":" in words or (is_another and power.amounts):
        return False
    lacks_element = "element" in power.kind.rule.choices and "element" not in power.fields
    any_words = bool(
        re.match(r"\+?\d\S*$|\(|(?:to|of|from|against|al|de|contra) ", words)
        or (
            not power.amounts and (re.match(r"\+?\d", words) or (lacks_element and words.islower()))
        )
    )
    try:
        power.add(words, any_words=any_words)
    except ValueError:
        return False
    power.text += f" {words}" if words.startswith("(") else f", {words}"
    return True


def _power_in(
    words: str, path: str, diagnostics: Diagnostics, *, is_listed: bool
) -> WrittenPower | None:
    try:
        return read_power(words) if len(words) <= _FRAGMENT_LIMIT else None
    except NoPower:
        pass
    except ValueError as error:
        if is_listed and mentions(words) and len(words.split()) <= 2 * _FEW_WORDS:
            raise Refusal(str(error), path) from None
        return None
    unknown = re.fullmatch(rf"([^\W\d][^\d:]{{2,30}}?)[ ,]*({AMOUNT})", words, re.IGNORECASE)
    if not (is_listed and unknown) or mentions(words):
        return None
    kind: Kind | None = diagnostics.suggest(
        _("Which power is {words}?", words=quoted(words)),
        [(_("Keep it as words"), None), *((str(each.rule.label), each) for each in Kind)],
        _("We don't know the power {words}, so it has no such power.", words=quoted(words)),
    )
    return read_power(f"“{unknown[1]}”: {english(kind.rule.label)} {unknown[2]}") if kind else None


def _levels(found: _Found, index: int, *, has_list: bool) -> list[int]:
    """Its possible levels, with 0 first if it is more likely only words, or last if less."""
    power = found.power
    try:
        levels = power.possible_levels()
    except ValueError as error:
        if not found.is_listed:
            return [0]
        raise Refusal(f"{quoted(power.text)}: {error}", f"powers[{index}].level") from None
    if power.amounts:
        if power.has_more and not found.is_listed and has_list:
            return [0]  # a sentence about the rules, or about another monster
        is_in_a_sentence = not (power.cost or re.match(rf"(?i){KIND}|.*:", power.text))
        if found.is_listed and power.has_more and is_in_a_sentence:
            return [*levels, 0]
        return levels if found.is_listed or not (has_list or power.has_more) else [0, *levels]
    is_bare = power.fields.keys() <= {"name"} and power.kind.rule.has_levels
    is_remark = power.text.partition(": ")[2].islower()  # such as "Worst at: swimming"
    if (is_bare and (power.has_more or is_remark)) or (has_list and not found.is_listed):
        return [0]  # a passing word, which no sum should make a power of
    if not found.is_listed:
        return [0, *levels]
    return [*levels, 0] if power.is_guess or (is_bare and power.fields) else levels


def _without(text: str, taken: list[_Found]) -> str:
    """A paragraph's other words, and those of each power that says more than its fields hold."""
    for each in reversed(taken):
        kept = f"{CUT}{text[each.start : each.end]}{CUT}" if each.power.has_more else CUT
        text = text[: each.start] + kept + text[each.end :]
    return re.sub(rf"(?:\band|\by|&)?[\s{BULLET}]*{CUT}[\s,]*(?:and\b|y\b|&)?", CUT, text)


# From doubts to levels


def _settled(found: list[_Found], monster: Data, diagnostics: Diagnostics) -> list[int]:
    """The level of each. Where the block's sums allow just one reading, that is taken."""
    doubts = [index for index, each in enumerate(found) if len(each.levels) > 1]
    tried = set(doubts[:_MOST_DOUBTS])
    options = [each.levels if at in tried else each.levels[:1] for at, each in enumerate(found)]
    misfits = dict(_misfits(found, options, monster, diagnostics.printed))
    literal, least = next(iter(misfits)), min(misfits.values())
    best = [levels for levels, each in misfits.items() if each == least]
    best = [literal] if literal in best and not least else best
    settled = []
    for index, each in enumerate(found):
        agreed = {levels[index] for levels in best}
        if len(each.levels) == 1:
            settled.append(each.levels[0])
        elif len(agreed) == 1 and index in tried:
            settled.append(_by_the_sums(each, agreed.pop(), diagnostics))
        else:
            settled.append(_asked(each, diagnostics))
    return settled


def _misfits(
    found: list[_Found], options: list[Sequence[int]], monster: Data, printed: Mapping[str, str]
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each way to choose the levels, with how many of the block's sums it gets wrong."""
    scores = whole_numbers(monster.get("attributes", {}))
    total = whole_numbers({"points": monster.get("pool", STANDARD_POOL), **printed}).get("points")
    wrong = cache(lambda *bonuses: misfit({**printed, **scores}, dict(bonuses)))
    choices = [
        [Power.model_construct(kind=each.power.kind, level=level) for level in levels]
        for each, levels in zip(found, options, strict=True)
    ]
    for powers in product(*choices):
        spent = SCORE_COST * sum(scores.values()) + sum(each.cost for each in powers if each.level)
        bonuses = ((k, sum(each.amount for each in powers if each.kind is k)) for k in _ADDING)
        yield tuple(each.level for each in powers), (spent != total) + wrong(*bonuses)


def _by_the_sums(found: _Found, level: int, diagnostics: Diagnostics) -> int:
    """Where the sums overrule the literal reading, a tap can bring that back."""
    words = quoted(found.power.text)
    remark = _("We read {words} as level {level}, as the points add up.", words=words, level=level)
    if level and level != found.levels[0]:
        levels = (level, *(each for each in found.levels if each != level))
        return diagnostics.suggest(
            _("Which level is {words}?", words=words), _choices(found.power, levels), remark
        )
    if level:
        diagnostics.note(remark)
    return level


def _choices(power: WrittenPower, levels: Sequence[int]) -> list[tuple[str, int]]:
    def label(level: int) -> str:
        if not level:
            return _("Keep it as words")
        return _("Level {level} ({meaning})", level=level, meaning=_meaning(power, level))

    return [(label(level), level) for level in levels]


def _asked(found: _Found, diagnostics: Diagnostics) -> int:
    power, label = found.power, found.power.kind.rule.label
    words, levels = quoted(power.text), [level for level in found.levels if level]
    if found.levels[0] == 0 and not (found.is_listed or power.amounts):
        return 0  # a passing word in a description
    if 0 in found.levels:
        took = _("We took {words} for {power}.", words=words, power=label)
        left = _("We didn't take {words} for a power.", words=words)
        choices = _choices(power, found.levels)
        return diagnostics.suggest(
            _("Is {words} a power?", words=words), choices, took if found.levels[0] else left
        )
    choices = _choices(power, levels)
    cures = (
        _(
            "“{power} level {level}” ({meaning})",
            power=label,
            level=each,
            meaning=_meaning(power, each),
        )
        for each in levels
    )
    cure = _("Write {ways}.", ways=listed(cures, "or"))
    return diagnostics.ask(_("Which level is {words}?", words=words), choices, cure)


def _meaning(power: WrittenPower, level: int) -> str:
    amount = amount_text(power.kind, level)
    if amount.endswith('"'):
        amount = _("{number} inches", number=amount.removesuffix('"'))
    cost = ngettext("{count} point", "{count} points", level * power.kind.rule.cost)
    return cost if amount == str(level) else f"{amount}, {cost}"


def _data_of(written: WrittenPower, level: int, diagnostics: Diagnostics) -> Data:
    written.with_element_from_name()
    fields = {name: value for name, value in written.fields.items() if value}
    data, words = {"kind": written.kind, "level": level, **fields}, quoted(written.text)
    if written.cost not in (None, cost := level * written.kind.rule.cost):
        diagnostics.note(
            ngettext(
                "By the rules, {words} costs {count} point. We went by the rules.",
                "By the rules, {words} costs {count} points. We went by the rules.",
                cost,
                words=words,
            )
        )
    if written.is_guess:
        with suppress(Refusal):
            meant = quoted(power_in_words(Power.read(data | {"name": ""})))
            diagnostics.note(_("We read {words} as {meaning}.", words=words, meaning=meant))
    return data
