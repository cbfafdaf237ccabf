"""Which language each part of a table's pack is in."""

import re

import pytest

from tests.sites import words
from tests.web.clubs import ClubNight

SPANISH = {"Accept-Language": "es-MX"}


@pytest.fixture
def club(shared_app):
    """Ana's phone speaks Spanish, and Ben's English."""
    club = ClubNight(shared_app)
    club.ana, club.ben = club.child("Ana"), club.child("Ben")
    club.builds(club.ana, "Rayo")
    club.builds(club.ben, "Rex")
    club.ana.get(club.path, headers=SPANISH)
    return club


def languages(club, person, more=""):
    """Those of the sheets, by their players, and those of the other pages."""
    page = person.get(f"/print/preview?table={club.id}&layout=first-game{more}").text
    sheets, others = {}, []
    for code, body in re.findall(r'<section [^>]*lang="(\w+)">(.*?)</section>', page, re.DOTALL):
        if player := re.search(r"<b>(Player|Jugador)</b> (\w+)", body):
            assert player[1] == {"en": "Player", "es": "Jugador"}[code]
            sheets[player[2]] = code
        else:
            others.append(code)
    return sheets, sorted(others)


def test_each_sheet_follows_its_players_browser_and_the_rules_come_in_both(club):
    assert languages(club, club.host) == ({"Ana": "es", "Ben": "en"}, ["en", "en", "es"])


def test_one_language_can_be_chosen_for_all(club):
    assert languages(club, club.host, "&lang=es") == ({"Ana": "es", "Ben": "es"}, ["es", "es"])


def test_only_the_host_can_choose_a_players_language_and_their_browser_does_not_undo_it(club):
    club.ana.post(club.page_of("Ana"), {"name": "Ana", "language": "en"})
    club.host.post(club.page_of("Ben"), {"name": "Ben", "language": "es"})
    club.ben.get(club.path)
    assert languages(club, club.host)[0] == {"Ana": "es", "Ben": "es"}
    assert languages(club, club.ben)[0] == {"Ana": "es", "Ben": "en"}  # as he reads it now
    club.host.post(club.page_of("Ben"), {"name": "Ben", "language": ""})
    assert languages(club, club.host)[0]["Ben"] == "en"


@pytest.mark.pdf
def test_an_unknown_language_is_refused(club):
    page = club.host.get("/print.pdf?lang=xx")
    assert page.status_code == 400
    assert "xx" in words(page)
