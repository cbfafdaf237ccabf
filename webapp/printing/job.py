"""A print job from end to end: monsters and options in, a PDF or a page of HTML out."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from threading import Lock
from typing import Any

from webapp.core.document import Monster, monster_file
from webapp.core.game import Game
from webapp.errors import Refusal
from webapp.i18n import _, ngettext
from webapp.i18n.languages import Language
from webapp.printing import fields
from webapp.printing.engines import Engine, Rendered, Source, render
from webapp.printing.fonts import missing_letter_warnings
from webapp.printing.layouts import label_of, lay_out
from webapp.printing.layouts.sheets import blank_sheets
from webapp.printing.markup import Section, document_of, styles_of
from webapp.printing.options import Layout, PrintOptions
from webapp.printing.pages import PageSetup
from webapp.workers.pool import Spread

JOB_CHARACTERS = 100_000_000  # of HTML, in which a photo counts each time that it is shown

Progress = Callable[[int, int], object]  # told how many sections are done, and of how many


class RenderCache:
    """Holds rendered sections, so that a job pays only for the monsters that have changed.

    Past `limit` bytes of PDF, it forgets first what was used longest ago.
    """

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._size = 0
        self._entries: OrderedDict[bytes, Rendered] = OrderedDict()
        self._lock = Lock()

    def get(self, key: bytes) -> Rendered | None:
        """Return a section if it is here, and count it as just used."""
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
            return self._entries.get(key)

    def put(self, key: bytes, rendered: Rendered) -> None:
        """Keep a section, and forget others if it needs their room."""
        with self._lock:
            if key not in self._entries:
                self._entries[key] = rendered
                self._size += len(rendered.pdf)
            while self._size > self._limit:
                self._size -= len(self._entries.popitem(last=False)[1].pdf)

    def clear(self) -> None:
        """Forget everything."""
        with self._lock:
            self._entries.clear()
            self._size = 0


CACHE = RenderCache(limit=32_000_000)


@dataclass(frozen=True)
class Printed:
    """A finished PDF, and what its reader should be warned of."""

    pdf: bytes
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Job:
    """All that is to be printed, as HTML. Making one needs no engine."""

    title: str
    sections: tuple[Section, ...]
    options: PrintOptions
    attachment: bytes | None = None

    @classmethod
    def of(
        cls, monsters: Sequence[Monster], options: PrintOptions, languages: Sequence[Language] = ()
    ) -> "Job":
        """Lay monsters out as the options say, with a language for each one's sheet, if given."""
        sections = tuple(_within_limit(lay_out(monsters, options, languages)))
        if not sections:
            raise Refusal(_("There is nothing to print. Choose at least one monster."))
        if not monsters or options.layout is Layout.WORKSHEET:
            return cls(str(options.layout.label), sections, options)
        many = ngettext("{count} monster", "{count} monsters", len(monsters))
        who = monsters[0].title if len(monsters) == 1 else many
        title = f"{who}: {label_of(options.layout, monsters)}"
        return cls(title, sections, options, monster_file(monsters))

    def carrying(self, monsters: Sequence[Monster]) -> "Job":
        """Return it with another monster file inside, such as the one that it was printed from."""
        return replace(self, attachment=self.attachment and monster_file(monsters))

    @classmethod
    def blank(cls, game: Game[Any], options: PrintOptions) -> "Job":
        """Lay out one leaf of a game's sheets, to fill in by hand."""
        return cls(_("{game}: Blank sheet", game=game.title), blank_sheets(game, options), options)

    def pdf(
        self,
        progress: Progress | None = None,
        spread: Spread = map,
        bind: Spread = map,
        engine: Engine | None = None,
    ) -> Printed:
        """Make the PDF. `spread` renders the sections, and `bind` joins them into one file."""
        sources = [self._source(section) for section in self.sections]
        rendered = _rendered(sources, engine or Engine.usual(), progress or _unheeded, spread)
        outline = (replace(section, body="") for section in self.sections)
        parts = list(zip(outline, (each.pages for each in sources), rendered, strict=True))
        (pdf,) = bind(_bind, [parts], [self.options], [self.title], [self.attachment])
        missing = {letter for each in rendered for letter in each.missing_letters}
        return Printed(pdf, tuple(missing_letter_warnings(missing)))

    def html(self, static_url: str = "/static/") -> str:
        """Return the same pages for a browser's print dialog, where no engine works."""
        styles = (*styles_of(self.sections), f"print/{self.options.paper}.css", "print/browser.css")
        links = [f"{static_url}css/{name}" for name in styles]
        return document_of(self.sections, self.options, self.title, links)

    def _source(self, section: Section) -> Source:
        html, styles = document_of([section], self.options), styles_of([section])
        if self.options.fillable:
            html, styles = fields.with_links(html), (fields.STYLESHEET, *styles)
        pages = PageSetup.of(section.body, self.options.paper, half=section.half)
        return Source(html, styles, pages)


def print_pdf(monsters: Sequence[Monster], options: PrintOptions) -> Printed:
    """Print monsters in this process."""
    return Job.of(monsters, options).pdf()


def _within_limit(sections: Iterable[Section]) -> Iterator[Section]:
    size = 0
    for section in sections:
        size += len(section.body)
        if size > JOB_CHARACTERS:
            raise Refusal(_("That is too much to print at once. Choose fewer monsters or copies."))
        yield section


def _rendered(
    sources: Sequence[Source], engine: Engine, progress: Progress, spread: Spread
) -> list[Rendered]:
    keys = [sha256(repr((engine, source)).encode()).digest() for source in sources]
    ready = {key: found for key in keys if (found := CACHE.get(key))}
    wanted = {key: each for key, each in zip(keys, sources, strict=True) if key not in ready}
    total = len(ready) + len(wanted)
    progress(len(ready), total)
    results = spread(partial(render, engine=engine), wanted.values())
    for key, rendered in zip(wanted, results, strict=True):
        CACHE.put(key, rendered)
        ready[key] = rendered
        progress(len(ready), total)
    return [ready[key] for key in keys]


def _unheeded(done: int, total: int) -> None:
    """For a job whose progress nobody follows."""


def _bind(*arguments: Any) -> bytes:
    # Loaded late: pypdf would slow down every page and command that only reads options.
    from webapp.printing.binding import bind_pdf

    return bind_pdf(*arguments)
