"""Pairs a game's scores with their numbers, however a text lays them out.

"Strength 6", "6 strength" and a row of headings over a row of numbers are all tried. Each way to
pair a run of labels and numbers has a cost, such as for a comma between the two, and the cheapest
wins. Where page numbers leave several ways, the block's own arithmetic or its reader chooses.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from heapq import merge
from itertools import combinations, islice, pairwise, product, takewhile

from webapp.core.labels import Label, Vocabulary, own_up, starts_line
from webapp.core.text import CUT, Diagnostics, Span, folded, unwrapped
from webapp.core.words import quoted
from webapp.i18n import _

NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty".split()
    )
}
Numbers = dict[str, str]  # each score and printed value, by its key

_TITLE = ""  # the key of a word that only announces scores
_TITLES = "attributes|stats|statistics|scores|derived|derived attributes|derived values"
_TITLES += "|es:atributos|es:características|es:estadísticas|es:valores derivados"
_VALUE = re.compile(
    r"(?=[-−+\ddefnostz])(?:(?P<die>(?<![^\W_])\d{0,3}d ?\d{1,3}(?: ?[-+−–]\s?\d{1,3})?\b)"
    r"|(?:(?<![\w)-])[-−+])?\d{1,12}(?:\.\d{1,9}|(?P<of>(?<!/\d)(?<!/\d\d)/10\b(?!/)))?(?:[\"”″]|[OlI]\b)?"
    rf"|\b(?P<word>{'|'.join(NUMBER_WORDS)})\b(?!-))",
    re.IGNORECASE,
)
_ASIDE = re.compile(r" ?\([^()\n]{0,30}\)|\n\(\w{1,3}\)")
_ONLY_SUMS = re.compile(r" ?\(\d+ ?(?:pts?|points?|puntos?|\+ ?\d+ \w+)\)", re.IGNORECASE)
_FILLER = "a|an|and|are|at|got|has|have|her|his|in|is|it|its|of|only|points?|score|their|with"
_FILLER += "|con|de|es|puntos?|su|tiene|y"
_GAP = re.compile(rf"(?:[\s,;:=|/•.–—()\[\]>&-]|\b(?:{_FILLER})\b){{0,60}}+", re.IGNORECASE)
_STOP = re.compile(r"[,;|/•.()]|\b(?:and|y)\b", re.IGNORECASE)
_IN_A_ROW = re.compile(r"[\s|/]*")
_STAND_IN = re.compile(r"(?<![\w+])([^\W\d]{2,20})[ :=]{1,3}(\d{1,3})\b(?!\.\d| ?d ?\d)")

# What each thing costs a reading.
_LONE_LABEL, _LONE_VALUE, _PAGE_NUMBER = 4.0, 1.0, 0.95
_NUMBER_FIRST, _LINE_BREAK, _UNUSUAL, _STOP_BETWEEN = 0.3, 1.0, 1.5, 2.5

_LONGEST_RUN, _SPARE_VALUES, _READINGS = 80, 3, 8
_SMALL = 11  # numbers below this can be told apart without spaces
_ROW_REACH = 1_500  # characters from a row of headings to its numbers


@dataclass(frozen=True)
class _Item:
    """A label or a value. One with a remark in brackets after it ends after that."""

    start: int
    end: int
    label: Label[str] | None = None
    value: str = ""
    is_die: bool = False
    is_alone: bool = False  # on its line, as a page number is
    aside: str = ""

    @property
    def key(self) -> str:
        return self.label.meaning if self.label else ""


@dataclass(frozen=True)
class _Row:
    """One label or several, with each way to give them values."""

    labels: tuple[_Item, ...]
    options: tuple[tuple[_Item, ...], ...]
    title: int | None = None  # where the word that announces it starts
    run: int = 0

    @property
    def items(self) -> list[_Item]:
        return sorted({*self.labels, *sum(self.options, ())}, key=lambda item: item.start)

    @property
    def start(self) -> int:
        return self.items[0].start if self.title is None else self.title

    @property
    def end(self) -> int:
        return self.items[-1].end


@dataclass
class Taken:
    """The numbers that were found in a block, and the text that is left."""

    readings: list[Numbers] = field(default_factory=lambda: [{}])  # the likeliest first
    rest: str = ""  # with CUT where something was taken out
    labels: Mapping[str, str] = field(default_factory=dict)  # what people call each key

    def chosen(
        self, diagnostics: Diagnostics, misfit: Callable[[Numbers], int] = lambda _: 0
    ) -> Numbers:
        """Return the reading with the least `misfit`, and ask if several are as good."""
        if len(self.readings) == 1:
            return self.readings[0]
        least = min(map(misfit, self.readings))
        best = [each for each in self.readings if misfit(each) == least]
        keys = [key for key in best[0] if any(best[0][key] != o.get(key) for o in self.readings)]
        choices = [
            (", ".join(f"{self.labels[key]} {each.get(key, '')}" for key in keys), each)
            for each in best
        ]
        if len(best) == 1:
            diagnostics.note(
                _(
                    "There are spare numbers. We took {scores}, as those add up.",
                    scores=choices[0][0],
                )
            )
            return best[0]
        return diagnostics.ask(
            _("There are more numbers than scores. Which is right?"),
            choices,
            _("Take out the spare numbers, or write each score beside its name."),
        )


class Scores:
    """A game's scores, and the values that books print beside them.

    Each maps a key to its phrases. `least` of the scores, close together, make a monster. They may
    be `reach` characters apart, with other words between them. Questions call them by their
    `labels`.
    """

    def __init__(
        self,
        scores: Mapping[str, str],
        printed: Mapping[str, str] | None = None,
        *,
        labels: Mapping[str, str] | None = None,
        usual: range = range(1_000),
        are_dice: bool = False,
        least: int = 3,
        reach: int = 300,
    ) -> None:
        self.keys = tuple(scores)
        self._vocabulary = Vocabulary.of({_TITLE: _TITLES, **scores, **(printed or {})})
        self._written = {
            key: key.replace("_", " ").capitalize() for key in (*scores, *(printed or ()))
        }
        self._labels = self._written | dict(labels or {})
        self._usual, self._are_dice, self._least, self._reach = usual, are_dice, least, reach

    def find(self, text: str) -> Iterator[Span]:
        """Yield where each monster's scores are."""
        for group in self._groups(self._rows(text), text):
            if self._count(group) >= self._least:
                yield min(row.start for row in group), max(row.end for row in group)

    def take(self, text: str, diagnostics: Diagnostics) -> Taken:
        """Take one monster's numbers out of its text."""
        rows = self._rows(text)
        groups = self._groups(rows, text)
        group = max(groups, key=self._count, default=[])
        runs = {row.run for row in group}
        again = [
            row
            for other in groups
            for row in other
            if other is not group and _is_exact(row.items[0]) and row.options and _is_plain(row)
            if row.run in runs
            or (starts_line(text, row.start) and text[row.end : row.end + 1] in "\n")
        ]
        for row in again:
            words = text[row.start : row.end]
            diagnostics.note(
                _(
                    "It gives a score twice. We put {words} in its notes.",
                    words=quoted(unwrapped(words)),
                )
            )
            diagnostics.keep(words, said=True)
        rows = sorted([*group, *self._printed(rows, group, text)], key=lambda row: row.start)
        for item in (item for row in rows for item in row.items):
            if item.label:
                own_up(item.label, text, diagnostics)
        filled = [row for row in rows if row.options]
        readings = [
            {
                label.key: value.value + value.aside * (label.key not in self.keys)
                for row, values in zip(filled, options, strict=True)
                for label, value in zip(row.labels, values, strict=True)
            }
            for options in islice(product(*(row.options for row in filled)), _READINGS)
        ]
        for row in filled:
            for label, value in zip(row.labels, row.options[0], strict=True):
                if re.search(r"[^\W\d]{3}", _ONLY_SUMS.sub("", label.aside + value.aside)):
                    diagnostics.keep(
                        f"{self._written[label.key]} {value.value}{label.aside}{value.aside}"
                    )
        return Taken(readings, _without(text, [*rows, *again]), self._labels)

    def with_stand_in(
        self, taken: Taken, is_known: Callable[[str], object], diagnostics: Diagnostics
    ) -> str:
        """Fill the one score that is missing from a label beside the others. Return what is left.

        So "Speed 5" is the Reflexes of a monster that has no other, unless the word `is_known`.
        """
        rest = taken.rest
        missing = [key for key in self.keys if key not in taken.readings[0]]
        beside = [
            found
            for found in _STAND_IN.finditer(rest)
            if re.search(rf"{CUT}[ ,;]*\n?\Z", rest[max(0, found.start() - 6) : found.start()])
            or re.match(rf"[ ,;]*\n?{CUT}", rest[found.end() : found.end() + 6])
        ]
        beside = [found for found in beside if not is_known(found[1])]
        if len(missing) != 1 or len(beside) != 1:
            return rest
        (found,), score = beside, self._labels[missing[0]]
        if diagnostics.suggest(
            _("Is {words} its {score}?", words=quoted(found[0]), score=score),
            [(_("Yes"), True), (_("No"), False)],
            _("We took {words} for its {score}.", words=quoted(found[0]), score=score),
        ):
            for numbers in taken.readings:
                numbers[missing[0]] = found[2]
            return rest[: found.start()] + rest[found.end() :]
        return rest

    # From text to rows

    def _rows(self, text: str) -> list[_Row]:
        labels = list(self._vocabulary.find(text))
        if not any(label.meaning in self.keys for label in labels):
            return []
        rows: list[_Row] = []
        headings: list[tuple[_Row, bool]] = []
        spare: list[tuple[_Item, ...]] = []
        for number, run in enumerate(_runs(_items(labels, text), text)):
            titles = _titles(run)
            run = self._without_page_numbers([item for item in run if item.value or item.key])
            has_values = sum(bool(item.value) for item in run) > 1
            for row in list(self._bare_headings(run, text)):
                headings.append((_Row(row, (), titles.get(row[0].start), number), has_values))
                run = [item for item in run if item not in row]
            paired = list(self._paired(run, text)) if any(item.key for item in run) else []
            rows += (_Row(r.labels, r.options, titles.get(r.start), number) for r in paired)
            used = {item for row in paired for item in row.items}
            spare += _number_rows([item for item in run if item.value and item not in used], text)
        rows += self._with_far_numbers(headings, spare)
        return sorted(rows, key=lambda row: row.labels[0].start)

    def _without_page_numbers(self, run: list[_Item]) -> list[_Item]:
        """A page may end in the middle of a column of headings."""
        shape = "".join(
            "L" if item.key in self.keys else "#" if self._is_no_score(item) else "."
            for item in run
        )
        pages = {found.start(found.lastindex or 0) for found in re.finditer("LL(#)L|L(#)LL", shape)}
        return [item for index, item in enumerate(run) if index not in pages]

    def _is_no_score(self, item: _Item) -> bool:
        return item.is_alone and item.value.isdecimal() and int(item.value) not in self._usual

    def _bare_headings(self, run: list[_Item], text: str) -> Iterator[tuple[_Item, ...]]:
        """Each row of the scores' names that too few numbers follow."""
        size, index = len(self.keys), 0
        while index + size <= len(run):
            row = tuple(run[index : index + size])
            is_row = {item.key for item in row} == set(self.keys) and all(
                _IN_A_ROW.fullmatch(text, one.end, other.start) for one, other in pairwise(row)
            )
            if is_row:
                labels, values = _stretch(run, index)
                if len(values) < len(labels):
                    yield row
            index += size if is_row else 1

    def _with_far_numbers(
        self, headings: list[tuple[_Row, bool]], spare: list[tuple[_Item, ...]]
    ) -> Iterator[_Row]:
        """Give each row of headings the rows of numbers that stand near it, if there are any."""
        spare = [row for row in map(self._spaced_out, spare) if len(row) >= len(self.keys)]
        starts, floor = [row[0].start for row in spare], 0
        ceilings = [row.start for row, _ in headings[1:]]
        for index, (row, has_values) in enumerate(headings):
            ceiling = min([row.end + _ROW_REACH, *ceilings[index : index + 1]])
            at = bisect_left(starts, row.end)
            before = [each for each in spare[at - 1 : at] if each[0].start >= floor]
            near = spare[at : bisect_left(starts, ceiling)][:_READINGS] or [
                each for each in before if row.start - each[-1].end < self._reach
            ]
            options = [each for values in near for each in self._options(row.labels, values)]
            if options or has_values:
                title = row.title if not near or near[0][0].start > row.start else None
                found = _Row(row.labels, tuple(options), title, row.run)
                floor = found.end
                yield found

    def _spaced_out(self, row: tuple[_Item, ...]) -> tuple[_Item, ...]:
        """A PDF may lose the spaces in a row of small numbers, and give "6572"."""
        is_one = len(row) == 1 and row[0].is_alone and self._usual.stop <= _SMALL
        numbers = re.findall("10|[1-9]", row[0].value)
        if is_one and len(numbers) == len(self.keys) and "".join(numbers) == row[0].value:
            return tuple(replace(row[0], value=number, is_alone=False) for number in numbers)
        return row

    def _paired(self, run: list[_Item], text: str) -> Iterator[_Row]:
        """The cheapest way to pair a run, found from its end to its start."""
        best: list[tuple[float, int, _Row | None]] = [(0.0, 0, None)] * (len(run) + 1)
        for index in reversed(range(len(run))):
            best[index] = min(
                (
                    (cost + best[index + length][0], length, row)
                    for cost, length, row in self._steps(run, index, text)
                ),
                key=lambda step: step[0],
            )
        index = 0
        while index < len(run):
            _, length, row = best[index]
            index += length
            if row:
                yield row

    def _steps(
        self, run: list[_Item], index: int, text: str
    ) -> Iterator[tuple[float, int, _Row | None]]:
        """Each way to go on from an item: its cost, how many items it uses, and its row."""
        item, following = run[index], run[index + 1 : index + 2]
        if item.value:
            for label in (each for each in following if each.key and self._fits(each, item)):
                if text.startswith(":", label.end) and "\n" in text[item.end : label.start]:
                    continue  # its own value is missing, and this ends the line above
                has_colon = ":" in text[item.end : label.end + 1]
                cost = _NUMBER_FIRST + _STOP_BETWEEN * has_colon + self._oddness([label], [item])
                yield cost + _distance(item, label, text), 2, _Row((label,), ((item,),))
            yield _LONE_VALUE, 1, None
            return
        labels, values = _stretch(run, index)
        size = len(labels)
        starts_row = index < 2 or not (run[index - 1].key and run[index - 2].key)
        is_in_a_row = len(values) > 2 and _share_a_line(values[:3], text)
        can_pair = (size == 1 and not (is_in_a_row and starts_line(text, values[0].start))) or (
            size > 1 and starts_row and len({label.key for label in labels}) == size
        )
        for count in range(size, min(len(values), size + _SPARE_VALUES) + 1) if can_pair else ():
            if options := self._options(labels, values[:count]):
                cost = _distance(labels[-1], values[0], text) + self._oddness(labels, options[0])
                yield cost + (count - size) * _PAGE_NUMBER, size + count, _Row(labels, options)
        if re.fullmatch(r" ?\(\d+\)", item.aside) and not self._are_dice:
            value = _Item(item.end, item.end, value=item.aside.strip(" ()"))
            yield _STOP_BETWEEN, 1, _Row((item,), ((value,),))
        yield _LONE_LABEL if item.label and item.label.exact else _LONE_VALUE, 1, None

    def _options(
        self, labels: Sequence[_Item], values: Sequence[_Item]
    ) -> tuple[tuple[_Item, ...], ...]:
        """The likeliest ways to fill some labels. Only what may be a page number is passed over."""
        if not 0 <= len(values) - len(labels) <= _SPARE_VALUES:
            return ()
        lone = [value for value in values if value.is_alone]
        options = {}
        for dropped in combinations(lone, len(values) - len(labels)):
            kept = tuple(value for value in values if value not in dropped)
            if all(map(self._fits, labels, kept)):
                options[tuple(value.value for value in kept)] = kept
        least = min((self._oddness(labels, each) for each in options.values()), default=0)
        best = (each for each in options.values() if self._oddness(labels, each) == least)
        return tuple(islice(best, _READINGS))

    def _fits(self, label: _Item, value: _Item) -> bool:
        return label.key not in self.keys or value.is_die == self._are_dice

    def _oddness(self, labels: Iterable[_Item], values: Iterable[_Item]) -> float:
        return _UNUSUAL * sum(
            label.key in self.keys
            and value.value.isdecimal()
            and int(value.value) not in self._usual
            for label, value in zip(labels, values, strict=True)
        )

    # From rows to monsters

    def _scores_in(self, rows: Iterable[_Row]) -> set[str]:
        return {label.key for row in rows for label in row.labels if label.key in self.keys}

    def _count(self, rows: Iterable[_Row]) -> int:
        return len(self._scores_in(rows))

    def _groups(self, rows: list[_Row], text: str) -> list[list[_Row]]:
        """Join neighbours, the closest first, for as long as no score comes twice."""
        rows = [row for row in rows if self._scores_in([row])]
        groups = [[row] for row in rows]
        gaps = [self._apartness(one, other, text) for one, other in pairwise(rows)]
        for index in sorted((i for i, gap in enumerate(gaps) if gap), key=gaps.__getitem__):
            left, right = groups[index], groups[index + 1]
            if self._scores_in(left).isdisjoint(self._scores_in(right)):
                first, joined = index + 1 - len(left), left + right
                groups[first : first + len(joined)] = [joined] * len(joined)
        return [group for row, group in zip(rows, groups, strict=True) if group[0] is row]

    def _apartness(self, one: _Row, other: _Row, text: str) -> tuple[int, ...]:
        """Something to sort by, or nothing for two rows that can't be one monster's."""
        between = text[one.end : other.start]
        labels = [item for item in (*one.labels, *other.labels) if item.label]
        slips = sum(not item.label.exact for item in labels if item.label)
        in_brackets = any(value.start == value.end for row in (one, other) for value in row.items)
        if one.run == other.run:
            return 1, slips + in_brackets + ("." in between), min(between.count("\n"), 2)
        return () if in_brackets or len(between) > self._reach else (2, slips, len(between))

    def _printed(self, rows: list[_Row], group: list[_Row], text: str) -> Iterator[_Row]:
        """The first of each printed value. Words like "2 Life per turn" in a sentence are none."""
        rows = [row for row in rows if not self._scores_in([row]) and _is_plain(row)]
        runs = [row.run for row in (*group, *rows)]
        seen = {label.key for row in group for label in row.labels}
        for row in sorted(rows, key=lambda each: not all(map(_is_exact, each.labels))):
            keys = {label.key for label in row.labels}
            is_set_apart = (
                _is_exact(row.labels[0])
                and row.items[0].key
                and (starts_line(text, row.start) or ":" in text[row.start : row.end])
            )
            if seen.isdisjoint(keys) and (runs.count(row.run) > 1 or len(keys) > 1 or is_set_apart):
                seen |= keys
                yield row


def _items(labels: list[Label[str]], text: str) -> Iterator[_Item]:
    """Labels and values in the order of the text, without any that are in another's brackets."""
    end = 0
    streams: list[Iterable[Label[str] | re.Match[str]]] = [labels, _VALUE.finditer(text)]
    for found in merge(*streams, key=_start_of):
        if (start := _start_of(found)) < end:
            continue
        end = found.end if isinstance(found, Label) else found.end()
        brackets = _ASIDE.match(text, end)
        aside = brackets[0] if brackets and len(re.findall(r"\d+", brackets[0])) < 3 else ""
        end += len(aside)
        if isinstance(found, Label):
            yield _Item(start, end, found, aside=aside)
            continue
        value = found[0].removesuffix(found["of"] or "")
        value = str(NUMBER_WORDS[folded(value)]) if found["word"] else "".join(value.split())
        is_alone = text[start - 1 : start] in "\n" and text[end : end + 1] in "\n"
        yield _Item(start, end, None, value, bool(found["die"]), is_alone, aside)


def _start_of(found: Label[str] | re.Match[str]) -> int:
    return found.start if isinstance(found, Label) else found.start()


def _runs(items: Iterable[_Item], text: str) -> Iterator[list[_Item]]:
    """Items with nothing but punctuation and little words between them."""
    run: list[_Item] = []
    for item in items:
        is_long = len(run) >= _LONGEST_RUN and (item.label or len(run) >= 2 * _LONGEST_RUN)
        if run and (is_long or not _GAP.fullmatch(text, run[-1].end, item.start)):
            yield run
            run = []
        run.append(item)
    yield run


def _titles(run: list[_Item]) -> dict[int, int]:
    """Where a word such as "Attributes" starts, by the start of the item after it."""
    starts: dict[int, int] = {}
    for item, following in pairwise(run):
        if item.label and item.key == _TITLE:
            starts[following.start] = starts.get(item.start, item.start)
    return starts


def _stretch(run: list[_Item], index: int) -> tuple[tuple[_Item, ...], tuple[_Item, ...]]:
    """The labels from an index on, and the values after them."""
    labels = tuple(takewhile(lambda item: item.key, run[index:]))
    return labels, tuple(takewhile(lambda item: item.value, run[index + len(labels) :]))


def _number_rows(values: list[_Item], text: str) -> Iterator[tuple[_Item, ...]]:
    """Values that share a line, or that follow each other with a line each."""
    row: list[_Item] = []
    for value in values:
        goes_on = row and _IN_A_ROW.fullmatch(text, row[-1].end, value.start)
        if not (goes_on and (_share_a_line([row[-1], value], text) or value.is_alone)):
            yield from [tuple(row)] * bool(row)
            row = []
        row.append(value)
    yield from [tuple(row)] * bool(row)


def _share_a_line(items: Sequence[_Item], text: str) -> bool:
    return "\n" not in text[items[0].end : items[-1].start]


def _distance(one: _Item, other: _Item, text: str) -> float:
    between = text[one.end : other.start]
    return _LINE_BREAK * ("\n" in between) + _STOP_BETWEEN * bool(_STOP.search(between))


def _is_exact(item: _Item) -> bool:
    return bool(item.label and item.label.exact)


def _is_plain(row: _Row) -> bool:
    """Whether its values have no sign or brackets, as those of a bonus or a cost have."""
    return all(value.value[0] not in "+-−" and value.start < value.end for value in row.options[0])


def _without(text: str, rows: list[_Row]) -> str:
    """The text, with one CUT for each stretch of rows."""
    spans = [(item.start, item.end) for row in rows for item in row.items]
    spans += [(row.title, row.items[0].start) for row in rows if row.title is not None]
    pieces, position = list[str](), 0
    for start, end in sorted(spans):
        if not pieces or (start > position and not _GAP.fullmatch(text, position, start)):
            pieces.append(text[position:start])
        position = max(position, end)
    return CUT.join([*pieces, text[position:]])
