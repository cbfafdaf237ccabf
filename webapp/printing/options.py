"""What to print, and on what. `PrintOptions.read` takes a form's or a command's strings."""

from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, Field

from webapp.art.drawing import Ink
from webapp.core.fields import one_of, read_choice, spellings, whole
from webapp.core.part import Part
from webapp.games.registry import GAMES, all_games
from webapp.i18n import lazy, lazy_pgettext

MARGIN_MM = 10
COPY_LIMIT = 12
MAT_PAGE_LIMIT = 24


class Layout(StrEnum):
    """A kind of thing to print. `layouts.LAYOUTS` has the function that makes each."""

    BATTLEFIELD = "battlefield"
    CARD = "card"
    FIGURES = "figures"
    FIRST_GAME = "first-game"
    HALF = "half"
    PACK = "pack"
    ROSTER = "roster"
    SHEET = "sheet"
    WORKSHEET = "worksheet"

    @property
    def label(self) -> str:
        """What pages, titles and bookmarks call it."""
        return _LABELS[self]


_LABELS = {
    Layout.BATTLEFIELD: lazy("Battlefield"),
    Layout.CARD: lazy_pgettext("layout", "Cards"),
    Layout.FIGURES: lazy("Fold-up figures"),
    Layout.FIRST_GAME: lazy("First game pack"),
    Layout.HALF: lazy("Half-page sheets"),
    Layout.PACK: lazy("Game night pack"),
    Layout.ROSTER: lazy("Roster"),
    Layout.SHEET: lazy("Record sheet"),
    Layout.WORKSHEET: lazy("Worksheet"),
}

# What a pack can have for its monsters, in its order.
MONSTER_PARTS = (Layout.ROSTER, Layout.SHEET, Layout.HALF, Layout.FIGURES, Layout.CARD)
USUAL_PARTS = tuple(part for part in MONSTER_PARTS if part is not Layout.HALF)


# 419 is Latin America, for browsers that name no country.
_LETTER_REGIONS = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE 419".split()


class Paper(StrEnum):
    """A size of paper."""

    LETTER = "letter"
    A4 = "a4"

    @classmethod
    def usual_in(cls, region: str) -> "Paper":
        """Return the paper of a region, such as "MX"."""
        return cls.LETTER if region.upper() in _LETTER_REGIONS else cls.A4

    @property
    def size_mm(self) -> tuple[float, float]:
        """Its width and height."""
        return (215.9, 279.4) if self is Paper.LETTER else (210, 297)

    @property
    def printable_mm(self) -> tuple[float, float]:
        """The width and height inside the margins."""
        width, height = self.size_mm
        return width - 2 * MARGIN_MM, height - 2 * MARGIN_MM


class Size(StrEnum):
    """How tall the figures stand."""

    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


def _read_parts(value: object) -> tuple[str, ...]:
    words = value if isinstance(value, list | tuple) else [value]
    pieces = (piece.key for game in all_games() for piece in game.printables().pieces)
    known = spellings((*MONSTER_PARTS, *pieces), {"sheets": "sheet", "cards": "card"})
    return tuple(
        read_choice(part, known) for word in words for part in str(word).split(",") if part.strip()
    )


class PrintOptions(Part):
    """The choices of a print job. Each field's description is its flag's help."""

    layout: Annotated[Layout, one_of(Layout)] = Field(
        default=Layout.SHEET, description="What to print."
    )
    paper: Annotated[Paper, one_of(Paper, {"us letter": Paper.LETTER})] = Field(
        default=Paper.LETTER, description="The paper in your printer."
    )
    ink: Annotated[Ink, one_of(Ink, {"color": Ink.COLOUR})] = Field(
        default=Ink.COLOUR, description="Pictures in colour, or as lines to colour in."
    )
    fillable: bool = Field(
        default=False, description="Make sheets that you can tick and type in on a screen."
    )
    # Only some layouts heed the rest.
    size: Annotated[Size, one_of(Size)] = Field(
        default=Size.MEDIUM, description="How tall the figures stand."
    )
    copies: Annotated[int, whole(1, COPY_LIMIT)] = Field(
        default=1, description=f"Numbered figures of each monster, up to {COPY_LIMIT}."
    )
    parts: Annotated[tuple[str, ...], BeforeValidator(_read_parts)] | None = Field(
        default=None, description="What goes in a pack or battlefield, such as figures,mat,rules."
    )
    mat_pages: Annotated[int, whole(1, MAT_PAGE_LIMIT)] = Field(
        default=6, description=f"Pages of hex mat, up to {MAT_PAGE_LIMIT}."
    )
    game: Annotated[str, one_of(GAMES)] | None = Field(
        default=None, description="Whose battlefield or worksheet, if not the monsters' game's."
    )
