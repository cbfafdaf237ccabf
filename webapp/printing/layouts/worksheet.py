"""The page on which to build a monster with only a pencil."""

from collections.abc import Iterator, Sequence

from webapp.core.document import Monster
from webapp.errors import Refusal
from webapp.games.registry import all_games
from webapp.i18n import _
from webapp.i18n.formats import listed
from webapp.printing.layouts.battlefield import games_in_play
from webapp.printing.markup import Section, page
from webapp.printing.options import Layout, PrintOptions


def sections(monsters: Sequence[Monster], options: PrintOptions) -> Iterator[Section]:
    """Yield a worksheet for each game in play, with the budget and limits of its first monster."""
    games = games_in_play(monsters, options.game)
    if not any(game.printables().worksheet for game in games):
        titles = listed(each.title for each in all_games() if each.printables().worksheet)
        raise Refusal(_("There is a worksheet only for {games}.", games=titles), "layout")
    for game in games:
        if own := game.printables().worksheet:
            peers = (each for each in monsters if each.system == game.key and not each.npc)
            facts = own.facts_for(next(peers, None) or game.blank(""))
            yield page(
                Layout.WORKSHEET.label, own.template, options, own.styles, game=game, facts=facts
            )
