import json

import pytest

from tests.sixth_game import yetis
from tests.twins import SPANISH
from webapp.core.fight.commentary import Commentary, Line, Phrasebook, stored
from webapp.core.fight.moves import from_data, to_data
from webapp.errors import Refusal
from webapp.i18n import lazy, lazy_ngettext, lazy_pgettext, speaking


@pytest.fixture
def book():
    return Phrasebook(yetis.__name__)


def test_lists_and_numbers_are_worded(book):
    assert book("wins", names=["A"], count=1) == "A wins!"
    assert book("wins", names=["A", "B", "C"], count=3) == "A, B and C win!"
    assert book("leaves", me="{me} <b>{0}") == "{me} <b>{0} leaves the fight."


def test_a_stored_line_has_no_sentence_and_takes_todays_wording(book):
    log = Commentary(book)
    log.say("sets-gauge", me="Rex", gauge=book.term("Life"), value=3, before=9)
    text = json.dumps(to_data(log.lines[0]))
    assert "table" not in text
    reworded = Phrasebook(yetis.__name__)
    reworded.entries["gauge-was"].say[0] = "Antes: {before}."
    line = from_data(Line, json.loads(text), reworded)
    assert (line.text, line.sums) == ("The table sets Rex's Life to 3.", ("Antes: 9.",))


def test_a_sentence_from_the_first_release_stays_as_it_is(book):
    line = from_data(Line, {"text": "Rex {wins}!", "sums": ["2 + 2"]}, book)
    assert to_data(line)["text"] == line.text == "Rex {wins}!"


@pytest.mark.parametrize("text", [{"key": "moonwalk"}, {"key": "leaves"}, {"values": 3}, 7, None])
def test_a_damaged_phrase_is_refused(book, text):
    with pytest.raises(Refusal, match="damaged"):
        from_data(Line, {"text": text}, book)


def in_spanish(book, phrase):
    """Store a phrase, and read it as a Spanish phone does."""
    record = json.dumps(stored(phrase))
    with speaking(SPANISH):
        return book.read(json.loads(record))


@pytest.mark.parametrize(
    ("term", "english", "spanish"),
    [
        (lazy("Move"), "Move", "Movimiento"),
        (lazy_pgettext("verb", "Move"), "Move", "Moverse"),
        (lazy_ngettext("{count} inch", "{count} inches", 1), "1 inch", "1 pulgada"),
        (lazy("{name} Isle", name=lazy("Lava")), "Lava Isle", "Islote Lava"),
        (lazy("{sum} dice", sum=lazy("Strength")), "Strength dice", "Fuerza dados"),
        ("Strength", "Strength", "Strength"),  # somebody's own word
        (2.5, "2.5", "2,5"),
    ],
)
def test_the_games_own_words_are_translated_when_they_are_read(book, term, english, spanish):
    phrase = book("gauge-was", before=term)
    assert (phrase, in_spanish(book, phrase)) == (f"It was {english}.", f"Antes era {spanish}.")
    assert stored(in_spanish(book, phrase)) == stored(phrase)


def test_lists_are_joined_in_the_readers_language(book):
    book.entries["gauge-was"].say[0] = "{before:then}"
    assert book("gauge-was", before=["A", "B", "C"]) == "A, then B, then C"
    assert in_spanish(book, book("gauge-was", before=["A", "B"])) == "A, luego B"
    assert in_spanish(book, book("wins", names=["Rex", "Igor"], count=2)) == "¡Ganan Rex e Igor!"


def test_a_sentence_from_the_first_release_stays_english(book):
    assert in_spanish(book, "It's a draw!") == "It's a draw!"


def test_a_stored_term_is_never_run_as_a_format(book):
    values = {"word": "", "message": ["{n:>9} {n.real} {n}"], "filling": [["n", 1]]}
    assert book.read({"key": "term", "values": values}) == "{n:>9} {n.real} 1"
