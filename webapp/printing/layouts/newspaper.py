"""A fight's story as a newspaper's front page. It is always one page, and says what it left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from webapp.core.document import Monster
from webapp.core.fight.commentary import Line, Tone
from webapp.core.fight.view import Fighter
from webapp.i18n import _
from webapp.printing.fonts import BOLD, MM_PER_POINT, TEXT, Lettering
from webapp.printing.layouts.season import poster
from webapp.printing.markup import Section
from webapp.printing.options import PrintOptions

# In millimetres, as in season.css.
_ABOVE_PICTURE, _CAPTION, _FOOT = 76, 10, 9
_SMALLEST_PICTURE = 70
_COLUMNS, _GUTTER = 3, 6
_LEADING, _PARAGRAPH_GAP = 1.25, 1.6
_SIZES = (12, 11, 10, 9)  # points, of which the largest that fits is used

_BOLD = (Tone.ROUND, Tone.BIG)
# What is kept of a story that is too long, at each attempt to fit it.
_HIGHLIGHTS = (
    {Tone.ROUND, Tone.BIG, Tone.HIT, Tone.MISS, Tone.GOOD},
    {Tone.ROUND, Tone.BIG, Tone.HIT, Tone.GOOD},
)

Paragraph = list[Line]
Column = list[Paragraph]


@dataclass(frozen=True)
class Story:
    """What the paper is told. `chapters` hold a round each."""

    title: str
    place: str
    monsters: Sequence[Monster]
    fighters: Sequence[Fighter]  # as each monster stands
    chapters: Sequence[Sequence[Line]]
    headline: str
    winners: Sequence[int] | None  # None while the fight goes on


@dataclass(frozen=True)
class Setting:
    """Type of one size, in columns of one width."""

    points: int
    width: float

    def height(self, paragraph: Sequence[Line]) -> float:
        """Return the room that a paragraph takes. Its bold words make the column seem narrower."""
        plain = sum(TEXT.width(line.text) for line in paragraph)
        mixed = sum((BOLD if line.tone in _BOLD else TEXT).width(line.text) for line in paragraph)
        words = " ".join(line.text for line in paragraph)
        room = self.width * plain / mixed if mixed else self.width
        lines = Lettering(TEXT.font, self.points).lines(words, room)
        return lines * self.points * MM_PER_POINT * _LEADING + _PARAGRAPH_GAP

    def columns(self, chapters: Sequence[Sequence[Line]], height: float) -> list[Column] | None:
        """Pour chapters into columns of this height, or return None if they overflow."""
        columns: list[Column] = [[]]
        used = 0.0
        for chapter in chapters:
            paragraph: Paragraph = []
            for line in chapter:
                if used + self.height([*paragraph, line]) > height:
                    if len(columns) == _COLUMNS or self.height([line]) > height:
                        return None
                    columns[-1].append(paragraph)
                    columns.append([])
                    paragraph, used = [], 0
                paragraph.append(line)
            columns[-1].append(paragraph)
            used += self.height(paragraph)
        return [[each for each in column if each] for column in columns]


def front_page(story: Story, options: PrintOptions, day: str) -> list[Section]:
    """Return the page. Whatever room the story leaves goes to the picture."""
    width, height = options.paper.printable_mm
    room = height - _ABOVE_PICTURE - _CAPTION - _FOOT
    most = int(room - _SMALLEST_PICTURE)
    settings = [Setting(size, (width - (_COLUMNS - 1) * _GUTTER) / _COLUMNS) for size in _SIZES]
    chapters = next(each for each in _tellings(story.chapters) if settings[-1].columns(each, most))
    setting = next(each for each in settings if each.columns(chapters, most))
    depth, columns = next(
        (depth, columns)
        for depth in (*range(20, most, 3), most)
        if (columns := setting.columns(chapters, depth))
    )
    page = poster(
        story.title,
        "newspaper",
        options,
        story=story,
        day=day,
        setting=setting,
        gutter=_GUTTER,
        bold=_BOLD,
        columns=columns,
        depth=depth,
        picture_height=room - depth,
        is_whole=chapters == [list(each) for each in story.chapters],
    )
    return [page]


def _tellings(chapters: Sequence[Sequence[Line]]) -> Iterator[list[Paragraph]]:
    """Yield the whole story, and then ever less of it, down to nothing."""
    told = [list(chapter) for chapter in chapters]
    yield told
    for tones in _HIGHLIGHTS:
        kept = ([line for line in chapter if line.tone in tones] for chapter in told)
        told = [each for each in kept if any(line.tone is not Tone.ROUND for line in each)]
        yield told
    # Then the middle goes. The end of a fight is its news, so that gets the most room.
    lines = [(number, line) for number, chapter in enumerate(told) for line in chapter]
    count, skipped = min(len(lines), 200), Line(_("And on it went…"))
    while count := count * 19 // 20:
        first = count // 3
        while first and lines[first - 1][1].tone is Tone.ROUND:
            first -= 1
        parts = (*lines[:first], (-1, skipped), *lines[first - count :])
        yield [[line for _number, line in run] for _key, run in groupby(parts, itemgetter(0))]
    yield []
