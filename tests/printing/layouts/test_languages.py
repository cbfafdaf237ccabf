"""Every layout of every game, in Spanish and in the made-up language, which is 40% longer."""

import re
from collections import Counter, defaultdict
from html import unescape
from itertools import combinations

import pypdfium2
import pytest

from tests.fights import ring_of
from tests.paper import is_inside, overlap
from tests.pdfs import MM
from tests.seasons import results, standings_of
from translating.pseudo import made_up
from webapp.core.fight.commentary import Line
from webapp.core.season.knockout import draw_of
from webapp.core.words import unaccented
from webapp.games.registry import GAMES, game_named
from webapp.i18n import speaking
from webapp.i18n.languages import Language, language_named
from webapp.printing.job import Job
from webapp.printing.layouts import mat, newspaper, season, slips
from webapp.printing.options import PrintOptions

DAY = "2 de septiembre de 2027"


class MadeUp(Language):
    """It needs no catalogue, so it is quick. Other tests look for words that were never marked."""

    def gettext(self, message):
        return made_up(str.__str__(message))

    def pgettext(self, context, message):
        return made_up(message)

    def ngettext(self, singular, plural, count):
        return made_up(singular if count == 1 else plural)


@pytest.fixture(params=["es", "made-up"])
def options(request):
    """Speaks a language, and makes options. Letter is the shorter paper, and A4 the narrower."""
    is_spanish = request.param == "es"
    with speaking(language_named("es") if is_spanish else MadeUp("en")):
        yield lambda **more: PrintOptions.read({"paper": "a4" if is_spanish else "letter", **more})


def letters(text):
    return Counter(filter(str.isalpha, unaccented(text).casefold()))


def level_letters(page):
    """Each letter that isn't turned, with the box round its ink."""
    text, matrix = page.get_textpage(), pypdfium2.raw.FS_MATRIX()
    for index in range(text.count_chars()):
        letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
        pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
        if letter.isalnum() and abs(matrix.b) < 1e-3:
            yield letter, text.get_charbox(index), index


def assert_nothing_is_cut_off(sections, options, *, may_run_on=False):
    """All its words are on the paper, inside the margins, and none is over another."""
    pdf = pypdfium2.PdfDocument(Job("", tuple(sections), options).pdf().pdf)
    assert may_run_on or len(pdf) == len(sections)
    html = "".join(each.body for each in sections)
    words = unescape(re.sub("<small>.*?</small>|<[^>]*>", " ", html))  # a half page hides hints
    texts = [page.get_textpage().get_text_range() for page in pdf]
    assert not letters(words) - letters("".join(texts))
    for page, text in zip(pdf, texts, strict=True):
        edge, (width, height), near = 10 * MM, page.get_size(), defaultdict(list)
        for _, box, index in level_letters(page):
            context = text[max(0, index - 25) : index + 25]
            assert is_inside(box, (edge, edge, width - edge, height - edge), slack=3), context
            near[box[0] // 12, box[1] // 24].append((box, context))
        for square in near.values():
            for (one, here), (other, there) in combinations(square, 2):
                assert one == other or not overlap(one, other, slack=1.6), (here, there)


@pytest.mark.parametrize("key", GAMES)
def test_sheets(key, options):
    game = game_named(key)
    sections = [
        job.sections[0]
        for chosen in (options(layout="sheet"), options(layout="half"))
        for job in (Job.of([game.mascot.monster], chosen), Job.blank(game, chosen))
    ]
    assert_nothing_is_cut_off(sections, options(), may_run_on=True)


@pytest.mark.parametrize("layout", ["card", "roster", "figures", "worksheet", "battlefield"])
def test_what_a_table_shares(layout, options):
    monsters = [game_named(key).mascot.monster.changed(player="Ana") for key in GAMES]
    chosen = options(layout=layout, mat_pages=1)
    assert_nothing_is_cut_off(Job.of(monsters, chosen).sections, chosen)


def test_the_rules_of_a_first_game_and_an_island(options):
    chosen = options(layout="first-game")
    island = next(mat.sections("monster-island", "cauldron", chosen))
    assert_nothing_is_cut_off([*Job.of([], chosen).sections, island], chosen)


def test_what_a_club_prints(options, slugmaw):
    players, chosen, pair = {"a": "Ana", "b": "Ben", "c": "Cleo"}, options(), [slugmaw] * 2
    league = standings_of(players, results("a > b", "a = c"))
    knock_out = standings_of(players, results("b > c"), draw_of("abc"))
    ring = ring_of(pair, seed=1)
    fighters = ring.view(ring.start()).fighters
    story = newspaper.Story("A – B", "Club", pair, fighters, [[Line("Pum.")]], "A", None)
    power_up = {"extra-life-1": 17, "extra-to-hit-1": 2, "extra-damage-1": 5}
    sections = [
        *season.wall_chart(league, chosen, DAY),
        *season.wall_chart(knock_out, chosen, DAY),
        *season.certificates(league, ["Dev"], chosen, DAY)[::3],
        *newspaper.front_page(story, chosen, DAY),
        *slips.sections([(pair, power_up)], "Club", DAY, chosen),
    ]
    assert_nothing_is_cut_off(sections, chosen)
