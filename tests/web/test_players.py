"""Names, shared tablets, children with no device, and passes."""

import re
import time
from io import BytesIO

import pytest

from tests.forms import form_fields
from tests.monsters import island_monster
from tests.sites import Person, words
from tests.web.clubs import ClubNight
from webapp.core.document import monster_file
from webapp.storage.monsters import monsters_at
from webapp.storage.players import players_at


@pytest.fixture
def club(shared_app):
    return ClubNight(shared_app)


def may_change(person, monster_id):
    return person.get(f"/monsters/{monster_id}/build").status_code == 200


@pytest.mark.parametrize("then", ["build", "surprise"])
def test_a_name_and_a_monster_take_one_tap(club, then):
    child = club.host.invite(club.id)
    page = child.get(club.path)
    assert "What is your first name or nickname?" in words(page)
    for _double_tap in range(2):
        assert "/build" in child.press(page, "Build a monster", name=" Mia ", then=then).location
    (saved,) = monsters_at(club.db, club.id)
    assert (saved.monster.player, saved.player_id) == ("Mia", club.player("Mia").id)
    assert "Player: Mia" in club.seen_by(club.host)


def test_one_child_need_give_no_name_and_the_parent_sees_no_roll(club):
    child = club.host.invite(club.id)
    assert "/build" in child.press(child.get(club.path), "Build a monster").location
    assert players_at(club.db, club.id) == []
    page = club.host.get(club.path).text
    assert 'aria-labelledby="roll-heading" hidden' in page
    assert "Freeze" not in page


def test_what_was_built_before_giving_a_name_becomes_theirs(club):
    child = club.host.invite(club.id)
    rex = club.builds(child, "Rex")
    club.child("Mia", child)
    club.child("Sam", child)
    assert club.saved(rex).monster.player == "Mia"


@pytest.mark.parametrize(
    ("name", "cure"),
    [("", "Type a first name"), ("\u200b", "Type a first name"), ("M" * 41, "Take out 1"),
     ("zoe", "has that name already")],
)  # fmt: skip
def test_a_name_that_will_not_do_is_kept_beside_its_cure(club, name, cure):
    club.child("Zoë")
    response = club.host.invite(club.id).post(f"{club.path}/me", {"name": name, "then": "stay"})
    assert response.status_code == 422
    assert cure in words(response)
    assert f'value="{name}"' in response.text


def test_children_on_one_tablet_change_only_their_own_monsters(club):
    tablet = club.child("Mia")
    rex = club.builds(tablet, "Rex")
    blob = club.builds(club.child("Sam", tablet), "Blob")
    assert (may_change(tablet, rex), may_change(tablet, blob)) == (False, True)
    assert "This is Mia’s monster" in words(tablet.post(f"/monsters/{rex}/delete"))
    assert "Rex" not in words(tablet.get("/monsters"))
    tablet.press(tablet.get(club.path), "Mia")
    assert (may_change(tablet, rex), may_change(tablet, blob)) == (True, False)


def test_an_old_tab_builds_for_the_child_whose_page_it_was(club):
    tablet = club.child("Mia")
    old_tab = tablet.get(club.path)
    club.child("Sam", tablet)
    assert may_change(tablet, tablet.press(old_tab, "Surprise me").location.split("/")[2])
    assert [each.monster.player for each in monsters_at(club.db, club.id)] == ["Mia"]


def test_emptying_the_bin_spares_the_other_childs(club):
    tablet = club.child("Mia")
    tablet.post(f"/monsters/{(rex := club.builds(tablet, 'Rex'))}/delete")
    club.child("Sam", tablet).post("/monsters/empty-bin")
    assert club.saved(rex).deleted


def test_the_host_builds_for_a_child_with_no_device(club):
    page = club.host.get(f"{club.path}/players")
    for _double_tap in range(2):
        club.host.press(page, "Add", name="Ben")
    club.host.press(club.host.get(f"{club.path}/players"), "Build for them")
    (saved,) = monsters_at(club.db, club.id)
    assert [each.name for each in players_at(club.db, club.id)] == [saved.monster.player] == ["Ben"]


def test_a_hosts_roster_finds_or_adds_its_players(club):
    mia = club.child("Mia")
    rex, blob = (club.builds(club.host, "It", player=name) for name in ("mia", "Ben"))
    assert may_change(mia, rex)
    assert club.saved(blob).player_id == club.player("Ben").id


def test_a_child_cannot_sign_a_monster_with_anothers_name(club):
    club.child("Mia")
    assert club.saved(club.builds(club.child("Sam"), "Rex", player="Mia")).monster.player == "Sam"


def test_a_pass_brings_the_monsters_to_a_wiped_phone_and_nothing_else(club):
    old = club.child("Mia")
    rex, private = club.builds(old, "Rex"), old.add(island_monster(name="Diary"))
    new = Person(club.app)
    assert new.post("/tables/join", {"code": club.pass_of("Mia").lower()}).location == club.path
    assert "Playing as Mia" in club.seen_by(new)
    assert "Rex" in words(new.get("/monsters"))
    assert (may_change(new, rex), may_change(new, private)) == (True, False)


def test_a_cancelled_pass_shuts_out_those_who_used_it_but_not_the_childs_own_phone(club):
    mia, finder = club.child("Mia"), Person(club.app)
    rex, lost = club.builds(mia, "Rex"), club.pass_of("Mia")
    finder.get(f"/k/{lost}")
    club.host.post(f"{club.page_of('Mia')}/pass/revoke")
    assert (may_change(mia, rex), may_change(finder, rex)) == (True, False)
    assert finder.get(f"/k/{lost}").status_code == finder.get(club.path).status_code == 404
    assert finder.get(f"/k/{club.pass_of('Mia')}").location == club.path


def test_a_host_who_tries_a_pass_does_not_become_that_player(club):
    club.child("Mia")
    assert club.host.get(f"/k/{club.pass_of('Mia')}").location == club.page_of("Mia")
    assert club.saved(club.builds(club.host, "Boss")).player_id is None


def test_a_new_join_code_keeps_the_players_and_drops_the_guests(club):
    mia, guest = club.child("Mia"), club.host.invite(club.id)
    club.host.post(f"{club.path}/links/join/revoke")
    assert (mia.get(club.path).status_code, guest.get(club.path).status_code) == (200, 404)


def test_a_monster_held_by_a_pass_outlasts_its_table(club):
    rex, new = club.builds(club.child("Mia"), "Rex"), Person(club.app)
    code = club.pass_of("Mia")
    club.host.post(f"{club.path}/close")
    assert new.get(f"/k/{code}").location == "/monsters"
    other = club.host.start_table()
    new.get(club.host.links(f"/tables/{other}/settings")[0])
    new.post(f"/tables/{other}/bring", {"monster": rex})
    assert (club.saved(rex).table_id, may_change(new, rex)) == (other, True)


def test_who_is_here_follows_visits_and_the_hosts_word(club, monkeypatch):
    mia, sam = club.child("Mia"), club.child("Sam")
    next_week = time.time() + 7 * 86_400
    monkeypatch.setattr(time, "time", lambda: next_week)
    assert "Here today: 0 of 2" in club.seen_by(club.host)
    for child in (mia, sam):
        child.get(club.path)
    club.host.press(club.host.get(club.path), "Sam")
    sam.get(club.path)
    assert [each.here for each in players_at(club.db, club.id)] == [True, False]


def test_a_new_name_reaches_the_monsters_and_no_version_takes_it_back(club):
    mia = club.child("Mai")
    rex = club.builds(mia, "Rex")
    mia.post(club.page_of("Mai"), {"name": "Mia"})
    assert mia.post(f"/monsters/{rex}/versions/1").status_code == 303
    assert club.saved(rex).monster.player == "Mia"


def test_a_table_holds_only_so_many_players(club, monkeypatch):
    monkeypatch.setattr("webapp.storage.players.MOST_PLAYERS", 1)
    club.child("Mia")
    assert "A table holds 1 players" in words(club.host.post(f"{club.path}/players", {"name": "B"}))


def test_a_rosters_player_column_fills_the_table(club):
    roster = "Name,Your name,Strength,Reflexes,Health,Mind\nRex,Mia,6,4,8,2\nBlob,Sam,5,5,5,5\n"
    upload = {"files": (BytesIO(roster.encode()), "club.csv")}
    review = club.host.post(f"/import?table={club.id}", upload)
    club.host.post(f"/import?table={club.id}", form_fields(review) | {"do": "save"})
    assert [each.name for each in players_at(club.db, club.id)] == ["Mia", "Sam"]


def test_one_tap_says_that_a_club_without_devices_is_all_here(club):
    for name in ("Ada", "Ben", "Cleo"):
        club.host.post(f"{club.path}/players", {"name": name})
        club.host.post(f"{club.page_of(name)}/here", {"here": "no"})
    club.host.press(club.host.get(club.path), "Everyone is here")
    assert "Here today: 3 of 3" in club.seen_by(club.host)


def test_a_child_who_has_a_monster_is_not_urged_to_build_another(club):
    child = club.child("Mia")
    assert "Make another monster" not in club.seen_by(child)
    club.builds(child, "Rex")
    assert "Make another monster" in club.seen_by(child)


def test_a_file_that_a_player_uploads_twice_is_saved_once(club):
    mia, file = club.child("Mia"), monster_file([club.saved(club.builds(club.host, "Rex")).monster])
    for _ in range(2):
        review = mia.post(f"/import?table={club.id}", {"files": (BytesIO(file), "rex.json")})
        mia.post(f"/import?table={club.id}", form_fields(review) | {"do": "save"})
    assert [each.monster.player for each in monsters_at(club.db, club.id)] == ["", "Mia"]


def test_a_players_page_leads_with_a_fight_and_their_monster(shared_app):
    club = ClubNight(shared_app)
    club.builds(club.child("Beto"), "Zog")
    club.builds(ann := club.child("Ann"), "Rex")
    in_order = "at the table Fight Rex .* Zog .* Is it fair. Print the game night .* Make another"
    assert re.search(in_order, club.seen_by(ann))
    assert re.search("Print the game night Fight Is it fair. Zog", club.seen_by(club.host))
