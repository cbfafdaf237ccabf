"""Typing in a worksheet that a child has filled with a pencil."""

from io import BytesIO

import pytest

from tests.art.photos import drawing, saved
from tests.sites import words
from tests.web.clubs import ClubNight
from webapp.storage.monsters import monsters_at

REX = {
    "name": "Rex",
    "player": "Ana",
    "attributes-strength": "8",
    "attributes-reflexes": "5",
    "attributes-health": "8",
    "attributes-mind": "2",
    "blast-level": "6",
    "blast-element": "fuego",
    "hand-to-hand-action": "strike",  # which the form sends whether or not it was bought
    "armor-level": "0",
    "swimming-level": "1",
}


@pytest.fixture
def club(shared_app):
    return ClubNight(shared_app)


def enter(club, **changes):
    return club.host.post(f"/worksheet?table={club.id}", REX | changes, follow_redirects=True)


def test_it_is_saved_once_for_its_player_and_the_next_form_is_empty(club):
    club.child("Ana")
    assert f"/worksheet?table={club.id}" in club.host.get(club.path).text
    for _ in range(2):
        page = enter(club, then="next", ticket="one", player="ana")
    (rex,) = monsters_at(club.db, club.id)
    assert rex.player_id == club.player("Ana").id
    powers = [(each.kind, each.level, each.element) for each in rex.monster.powers]
    assert powers == [("blast", 6, "fire"), ("swimming", 1, "")]
    assert "We saved Rex." in words(page)
    assert 'name="name" value=""' in page.text


def test_a_new_player_is_added_and_a_broken_rule_is_saved_and_said(club):
    page = enter(club, then="next", **{"immunity-element": "lava"})
    assert "You are 5 points over." in words(page)
    assert monsters_at(club.db, club.id)[0].player_id == club.player("Ana").id


def test_a_box_that_cannot_be_read_is_marked_and_nothing_typed_is_lost(club):
    page = enter(club, **{"swimming-level": "lots"})
    assert page.status_code == 422
    assert 'value="lots" aria-describedby="swimming-level-notes" aria-invalid' in page.text
    assert 'value="fuego"' in page.text
    assert not monsters_at(club.db, club.id)


def test_the_sums_follow_the_tables_pool(club):
    table = club.host.start_table(pool="45")
    sums = words(club.host.get("/worksheet/sums", query_string={"table": table, **REX}))
    assert "Points 30/45 Life 40 Evade 15 Toughness 8 Daze 10 Move 7 Damage 4d6" in sums


@pytest.mark.process
def test_a_photo_becomes_its_picture_and_a_bad_one_does_not_lose_the_monster(club):
    enter(club, photo=(BytesIO(saved(drawing().reduce(3))), "rex.jpg"))
    page = enter(club, name="Max", photo=(BytesIO(b"no picture"), "max.jpg"))
    assert "We saved Max without the photo." in words(page)
    seated = monsters_at(club.db, club.id)
    assert {each.monster.name: bool(each.monster.picture) for each in seated} == {
        "Rex": True,
        "Max": False,
    }
