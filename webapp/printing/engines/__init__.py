"""The engines that turn one section's HTML into a small PDF, and the choice between them."""

import os
import sys
from contextlib import closing, redirect_stdout
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import import_module
from io import StringIO
from threading import Lock

from webapp.core.fields import read_choice, spellings
from webapp.errors import Refusal, refused_as
from webapp.i18n import lazy
from webapp.i18n.formats import joined
from webapp.printing.pages import PageSetup
from webapp.printing.tagging import Tag
from webapp.workers.pool import Pool

SETTING = "STOMPSHEET_PDF_ENGINE"

_GET_PANGO = lazy("""\
  Linux: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
    (on Fedora: sudo dnf install pango)
  macOS: brew install pango
  Windows: install MSYS2 from msys2.org, and run this in its UCRT64 window:
    pacman -S mingw-w64-ucrt-x86_64-pango
Then start Stompsheet again. Until then, the site can print through your browser.""")
_CHOOSE_AUTO = lazy(
    "To use whichever engine works here, leave out --engine and unset {setting}.", setting=SETTING
)
_HOMEBREW_AND_USUAL = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")

_ONE_TRIAL = Lock()  # or a crowd would start a process each


class Engine(StrEnum):
    """What makes the PDFs. Each but `AUTO` names a library, and its module in this package."""

    AUTO = "auto"  # the first of the others that works on this computer
    WEASYPRINT = "weasyprint"
    PLUTOPRINT = "plutoprint"

    @classmethod
    def read(cls, word: str) -> "Engine":
        """Return the engine that someone named, or refuse with the choices."""
        return cls(read_choice(word, spellings(cls, {})))

    @classmethod
    def usual(cls) -> "Engine":
        """Return the engine that the environment asks for."""
        with refused_as(SETTING):
            return cls.read(os.environ.get(SETTING, "").strip() or cls.AUTO)

    @property
    def cure(self) -> str:
        """What to do if it can't be used on this computer."""
        return joined(_CURES[self], "\n")

    def load(self) -> "Engine":
        """Load its library and return the engine that will do the work, or refuse with the cure."""
        choices = (Engine.WEASYPRINT, Engine.PLUTOPRINT) if self is Engine.AUTO else (self,)
        if found := next(filter(_loads, choices), None):
            return found
        raise NoEngine(self.cure)


_CURES = {
    Engine.AUTO: (
        lazy(
            "To make PDFs, this computer needs a library called Pango, and it doesn't have it yet."
        ),
        _GET_PANGO,
    ),
    Engine.WEASYPRINT: (
        lazy("WeasyPrint needs a library called Pango, and this computer doesn't have it yet."),
        _GET_PANGO,
        _CHOOSE_AUTO,
    ),
    Engine.PLUTOPRINT: (
        lazy(
            "PlutoPrint isn't on this computer. It comes with Stompsheet on Windows and Linux for "
            "x64, and on macOS 14 or newer for Apple silicon."
        ),
        _CHOOSE_AUTO,
    ),
}


@dataclass(frozen=True)
class Source:
    """One section, as all that an engine is given."""

    html: str
    styles: tuple[str, ...]  # files in static/css
    pages: PageSetup


@dataclass(frozen=True)
class Rendered:
    """One section's PDF, and the letters in it that no font on this computer has."""

    pdf: bytes
    missing_letters: frozenset[str]
    maker: str  # the engine's name, for whoever wonders about a finished PDF
    tags: tuple[Tag, ...] = ()  # none, from an engine that can't tag


class NoEngine(Refusal):
    """No PDF can be made on this computer with the engine asked for. `Job.html` still works."""


def render(source: Source, engine: Engine) -> Rendered:
    """Lay a section out as a small PDF. The engine is imported only now, since that is slow."""
    rendered: Rendered = import_module(f"{__name__}.{engine.load()}").render(source)
    return rendered


def can_make_pdfs() -> bool:
    """Return whether the usual engine loads on this computer, without loading it here."""
    with _ONE_TRIAL:
        return _loads_elsewhere(Engine.usual())


@cache
def _loads_elsewhere(engine: Engine) -> bool:
    with closing(Pool(size=1)) as pool:
        try:
            pool.run(Engine.load, engine)
        except NoEngine:
            return False
    return True


@cache
def _loads(engine: Engine) -> bool:
    if sys.platform == "darwin":
        # Set here, since macOS strips it from a shell's environment on the way through make.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join(_HOMEBREW_AND_USUAL))
    try:
        # WeasyPrint prints advice of its own before it fails, and standard output is for results.
        with redirect_stdout(StringIO()):
            import_module(engine)
    except (ImportError, OSError):
        return False
    return True
