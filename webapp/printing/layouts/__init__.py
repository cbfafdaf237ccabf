"""The function that makes each layout's sections, and the packs, which gather the others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from webapp.core.document import Monster
from webapp.errors import Refusal
from webapp.games.registry import game_of
from webapp.i18n import _, language, spoken_in
from webapp.i18n.languages import Language
from webapp.printing.layouts import battlefield, cards, figures, roster, sheets, worksheet
from webapp.printing.markup import Section
from webapp.printing.options import MONSTER_PARTS, USUAL_PARTS, Layout, PrintOptions

# The layouts that the whole table shares, and so have one language.
_SHARED: dict[Layout, Callable[[Sequence[Monster], PrintOptions], Iterable[Section]]] = {
    Layout.BATTLEFIELD: battlefield.sections,
    Layout.CARD: cards.sections,
    Layout.FIGURES: figures.sections,
    Layout.ROSTER: roster.sections,
    Layout.WORKSHEET: worksheet.sections,
}


def lay_out(
    monsters: Sequence[Monster], options: PrintOptions, languages: Sequence[Language] = ()
) -> Iterable[Section]:
    """Return a layout's sections. `languages` may give that of each monster's player."""
    match layout := options.layout:
        case Layout.SHEET | Layout.HALF:
            return sheets.sections(monsters, options, languages, half=layout is Layout.HALF)
        case Layout.PACK:
            return _pack(monsters, options, languages)
        case Layout.FIRST_GAME:
            return _first_game(monsters, options, languages)
        case _:
            return _SHARED[layout](monsters, options)


def label_of(layout: Layout, monsters: Sequence[Monster]) -> str:
    """Return what a layout is called for these monsters, whose game may have its own roster."""
    own = roster.own_roster(map(game_of, monsters)) if layout is Layout.ROSTER else None
    return str(own.label if own else layout.label)


def _pack(
    monsters: Sequence[Monster], options: PrintOptions, languages: Sequence[Language]
) -> Iterator[Section]:
    if options.parts == ():
        raise Refusal(_("The pack is empty. Choose at least one thing to go in it."), "parts")
    wanted = USUAL_PARTS if options.parts is None else options.parts
    yield from _parts(
        [each for each in MONSTER_PARTS if each in wanted], monsters, options, languages
    )
    pieces = battlefield.chosen_pieces(monsters, options)
    yield from _under(str(Layout.BATTLEFIELD.label), pieces)


def _first_game(
    monsters: Sequence[Monster], options: PrintOptions, languages: Sequence[Language]
) -> Iterator[Section]:
    """The rules come in each language that a sheet does."""
    for game in battlefield.games_in_play(monsters, options.game):
        if rules := game.printables().first_rules:
            for spoken in dict.fromkeys(languages or [language()]):
                yield spoken_in(spoken, battlefield.piece_page, game, rules, options)
    yield from _parts((Layout.SHEET, Layout.FIGURES), monsters, options, languages)


def _parts(
    parts: Iterable[Layout],
    monsters: Sequence[Monster],
    options: PrintOptions,
    languages: Sequence[Language],
) -> Iterator[Section]:
    for part in parts:
        sections = lay_out(monsters, options.model_copy(update={"layout": part}), languages)
        yield from _under(label_of(part, monsters), sections)


def _under(label: str, parts: Iterable[Section]) -> Iterator[Section]:
    """Gather their bookmarks under one, which takes the place of any with the same words."""
    for section in parts:
        yield replace(section, group=label, title="" if section.title == label else section.title)
