"""At a table, everyone finds their fight, and nobody starts it twice."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from types import SimpleNamespace

import pytest
from sqlalchemy import event, update

from tests.monsters import island_monster
from tests.sites import Person, words
from tests.web.clubs import ClubNight
from tests.web.fights.ringside import APE, Ringside, start
from webapp.storage.fights import find_fights
from webapp.storage.links import Role, link_to
from webapp.storage.monsters import set_player
from webapp.storage.players import add_player
from webapp.storage.schema import fights

BEGUN = "Your fight has begun"
HOUR = 3_600


@pytest.fixture
def club(shared_app):
    """Ann, Bob and Cy each have a monster at the host's table."""
    host = Person(shared_app)
    table = host.start_table()
    club = SimpleNamespace(host=host, table=table, db=shared_app.extensions["database"])
    for name, monster in (("ann", "Rex"), ("bob", "Blob"), ("cy", "Moth")):
        setattr(club, name, person := host.invite(table))
        setattr(club, monster.lower(), person.add(island_monster(name=monster), table))
    club.page = f"/tables/{table}"
    return club


def address_in(page, attribute):
    return unescape(re.search(f'data-{attribute}="(.*?)"', page.text)[1])


def leave_for(club, seconds):
    with club.db.transaction() as connection:
        connection.execute(update(fights).values(changed_at=time.time() - seconds))


def fight_count(club):
    return len(find_fights(club.db, limit=99))


def test_the_table_lists_a_fight_for_as_long_as_it_runs(club):
    def listed():
        return "Rex vs Blob" in words(club.cy.get(club.page))

    assert not listed()
    fight = start(club.host, club.rex, club.blob)
    assert listed()
    fight.set_life(0, 0)
    assert not listed()
    fight.tap("undo")
    assert listed()
    leave_for(club, 3 * HOUR)
    assert not listed()
    fight.set_life(0, 9)
    assert listed()
    club.host.post(f"{fight.path}/delete")
    assert not listed()


def test_the_tables_page_hears_of_a_fight_but_not_of_each_move(club):
    before = address_in(club.cy.get(club.page), "follow")
    fight = start(club.host, club.rex, club.blob)
    assert fight.path in (answer := club.cy.get(before)).text
    fight.set_life(0, 9)
    assert club.cy.get(address_in(answer, "follow")).status_code == 204


@pytest.mark.parametrize(
    "page", ["/", "/dice", "/fights", "/monsters/{rex}/build/powers", "{page}"]
)
def test_a_player_is_called_on_any_page_and_a_bystander_on_none(club, page):
    page = page.format(**vars(club))
    assert BEGUN not in club.ann.get(page).text
    start(club.host, club.rex, club.blob)
    assert BEGUN in club.ann.get(page).text
    assert BEGUN not in club.cy.get(page).text + club.host.get(page).text


def test_a_waiting_page_is_told_once_and_each_ask_is_cheap(club):
    asked, queries = address_in(club.ann.get("/dice"), "ask"), []
    event.listen(club.db.engine, "before_cursor_execute", lambda *each: queries.append(each[2]))
    assert club.ann.get(asked).status_code == 204
    assert len(queries) == 2
    assert "document" not in "".join(queries)
    fight = start(club.bob, club.rex, club.blob)
    assert fight.path in (answer := club.ann.get(asked)).text
    fight.set_life(0, 9)
    assert club.ann.get(address_in(answer, "ask")).status_code == 204


def test_nobody_is_called_to_the_fight_that_they_are_watching(club):
    fight = start(club.host, club.rex, club.blob)
    assert BEGUN not in club.ann.get(fight.path).text
    start(club.host, club.moth, APE)
    assert BEGUN in club.cy.get(fight.path).text


def test_a_rematch_calls_its_players_and_a_finished_fight_does_not(club):
    fight = start(club.host, club.rex, club.blob)
    fight.set_life(0, 0)
    assert BEGUN not in club.ann.get("/").text
    rematch = club.host.post(f"{fight.path}/rematch").location
    assert rematch in club.ann.get("/").text


def test_only_a_monsters_latest_fight_calls(club):
    old = start(club.host, club.rex, club.blob)
    leave_for(club, 60)
    new = start(club.host, club.rex, club.moth, anyway="1")
    page = club.ann.get("/").text
    assert (new.path in page, old.path in page) == (True, False)


def test_a_pass_brings_the_call_to_another_phone_and_the_host_is_spared_it(club):
    player = add_player(club.db, club.table, "Dee")
    kept = club.host.add(island_monster(name="Crab"), club.table)
    set_player(club.db, kept, player.id)
    phone = club.host.invite(club.table)
    phone.get(f"/k/{link_to(club.db, Role.PASS, player.id).token}")
    start(club.host, kept, club.rex)
    assert BEGUN in phone.get("/").text
    assert BEGUN not in club.host.get("/").text


def test_a_host_is_called_only_to_a_fight_that_someone_else_starts(club):
    own = club.host.add(island_monster(name="Crab"), club.table)
    start(club.host, own, club.rex)
    assert BEGUN not in club.host.get("/").text
    start(club.bob, own, club.blob, anyway="1")
    assert BEGUN in club.host.get("/").text


def test_nothing_asks_where_nobody_else_could_start_a_fight(app, shared_app):
    alone = Person(app)
    alone.start_table()
    for person in (alone, Person(shared_app)):
        assert "summons" not in person.get("/dice").text


def test_a_fight_from_the_fights_tab_belongs_to_its_monsters_table(club):
    assert "will be at Club" in words(club.ann.get(f"/fights?monster={club.rex}"))
    assert "will be at" not in words(club.ann.get(f"/fights?table={club.table}"))
    fight = start(club.ann, club.rex, APE)
    assert fight.fight.table_id == club.table
    assert fight.fight.house_rules is not None
    assert club.cy.get(fight.path).status_code == 200


def test_so_does_one_from_another_tables_page(club):
    other = club.host.start_table()
    assert start(club.host, club.rex, club.blob, table=other).fight.table_id == club.table


def test_of_two_tables_it_goes_to_the_one_with_more_monsters_in_it(club):
    guest = club.host.add(island_monster(), club.host.start_table())
    assert start(club.host, guest, club.rex, club.blob).fight.table_id == club.table


def test_a_monsters_link_puts_no_fight_on_its_table(club, shared_app):
    (friend := Person(shared_app)).get(club.ann.links(f"/monsters/{club.rex}/share")[0])
    assert start(friend, club.rex, APE).fight.table_id is None


def test_the_same_line_up_from_another_phone_leads_to_the_same_fight(club):
    first = start(club.ann, club.rex, club.blob)
    assert start(club.bob, club.blob, club.rex).path == first.path
    assert "started this fight already" in Ringside(club.bob, first.path).words


def test_phones_that_tap_at_once_get_one_fight(club):
    people = [club.ann, club.bob, club.cy, club.host]
    assert all(person.token for person in people)
    with ThreadPoolExecutor(len(people)) as pool:
        paths = set(pool.map(lambda person: start(person, club.rex, club.blob).path, people))
    assert (len(paths), fight_count(club)) == (1, 1)


def test_a_double_tap_is_not_taken_for_a_second_fight(club):
    first, second = (start(club.ann, club.rex, club.blob, ticket="t") for _ in range(2))
    assert first.path == second.path


@pytest.mark.parametrize("case", ["overlap", "same phone", "old"])
def test_otherwise_a_busy_monster_raises_a_question_that_loses_nothing(club, case):
    first = start(club.bob if case == "same phone" else club.ann, club.rex, club.blob)
    leave_for(club, HOUR if case == "old" else 0)
    pair = [club.moth if case == "overlap" else club.rex, club.blob]
    page = club.bob.post("/fights", {"monster": pair, "dice": "real", "computer": "1"})
    assert (page.status_code, first.path in page.text, fight_count(club)) == (409, True, 1)
    second = Ringside(club.bob, club.bob.press(page, "Start another").location).fight
    assert (second.real_dice, second.computer, fight_count(club)) == (True, {1}, 2)


def test_a_finished_fight_is_in_nobodys_way(club):
    (first := start(club.host, club.rex, club.blob)).set_life(0, 0)
    assert start(club.bob, club.rex, club.blob).path != first.path


def test_a_parent_and_child_on_one_device_start_again_with_no_question(club):
    pair = [club.host.add(island_monster(name=name), club.table) for name in ("Mum", "Kid")]
    assert start(club.host, *pair).path != start(club.host, *pair).path


def test_pages_stop_asking_for_a_fight_once_the_table_has_closed(club):
    assert "data-ask" in club.ann.get("/dice").text
    club.host.post(f"{club.page}/close")
    assert "data-ask" not in club.ann.get("/fights/mine").text + club.ann.get("/dice").text


def test_a_shared_tablet_says_whom_each_fight_calls_and_ones_own_is_listed_first(shared_app):
    club = ClubNight(shared_app)
    rex = club.builds(tablet := club.child("Mia"), "Rex")
    blob = club.builds(club.child("Sam", tablet), "Blob")
    zoe, kim = club.child("Zoe"), club.child("Kim")
    club.fight(rex, club.builds(zoe, "Gnash"))
    club.fight(club.builds(kim, "Moth"), blob)
    assert f"{BEGUN}! Mia · Rex vs Gnash" in words(tablet.get("/fights/mine"))
    assert f"{BEGUN}! Rex vs Gnash" in words(zoe.get("/fights/mine"))
    assert "Fighting now Rex vs Gnash Mia, Zoe" in club.seen_by(zoe)
    assert "Fighting now Moth vs Blob Kim, Sam" in club.seen_by(kim)


def test_in_a_club_a_players_fight_button_puts_only_their_own_monster_in_the_ring(shared_app):
    club = ClubNight(shared_app)
    for name in ("Mia", "Sam", "Zoe", "Kim", "Lee"):
        club.builds(phone := club.child(name), f"{name}zilla")

    def ring_of(person):
        address = re.search(r'href="([^"]*)">Fight<', person.get(club.path).text)[1]
        return re.findall(r"Take out (\w+)", person.get(unescape(address)).text)

    assert ring_of(phone) == ["Leezilla"]
    assert ring_of(club.child("New")) == []
    assert len(ring_of(club.host)) == 5
