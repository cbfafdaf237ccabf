import re
from functools import partial
from html import unescape
from threading import BoundedSemaphore

import pytest

from tests.monsters import island_monster
from tests.sites import Person, stored, words
from tests.web.clubs import ClubNight
from tests.web.fights.ringside import APE, SNAIL, Ringside
from tests.web.fights.siege import lay_siege
from webapp.core.fight import simulation
from webapp.web.fights import simulating

BRUTE = island_monster((12, 6, 10, 2), name="Brute")
WIMP = island_monster((1, 1, 2, 1), name="Wimp")


pytestmark = pytest.mark.usefixtures("runs")


def found_out(person, path):
    """The page that a person without JavaScript reaches by its one link."""
    later = re.search(
        r'data-later="[^"]*">\s*<a class="button" href="(.*?)"', person.get(path).text
    )
    return person.get(unescape(later[1]))


def test_a_line_up_gets_shares_a_length_and_a_sample(me, runs):
    path = me.post("/fights", {"monster": [me.add(BRUTE), me.add(WIMP)], "fair": 1}).location
    assert me.get(path).status_code == 200
    assert not runs
    page = words(found_out(me, path))
    # Wilson's interval for 40 wins in 40 reaches down to 40 / (40 + 1.96²), or 91%.
    assert "Lopsided! Brute wins far more than a fair share. Power-ups will even it out." in page
    assert "Brute Very likely 100% ± 9 Wimp Long shot 0% ± 9 Show the numbers" in page
    assert re.search(r"We played 40 fights. A fight usually lasts \d+ turn", page)
    assert "Turn 1" in page
    assert "shared among all the drawn islands" in page


def test_the_cure_is_one_tap_away_and_belongs_to_the_fight_alone(app, me):
    wimp = me.add(WIMP)
    page = found_out(me, f"/fights/fair?monster={me.add(BRUTE)}&monster={wimp}")
    offered = re.search(r"Wimp (Power-up: \+(\d+) Life, .*? damage)", words(page))
    fight = Ringside(me, me.press(page, "Fight with power-ups").location)
    rematch = Ringside(me, me.post(f"{fight.path}/rematch").location)
    for each in (fight, rematch):
        assert offered[1] in each.words
        assert f"Life {10 + int(offered[2])} /" in each.words
    assert stored(app, wimp) == WIMP
    assert "Power-up" not in Ringside(me, me.press(page, "Fight as we are").location).words


def test_a_fair_fight_is_offered_as_it_is(me, monkeypatch):
    monkeypatch.setattr(simulation, "fairness", partial(simulation.fairness, fights=300))
    page = words(found_out(me, f"/fights/fair?monster={APE}&monster={APE}"))
    assert "It's a fair fight! Fight! Print a match slip Who would win? Thumpus Maybe" in page


def test_power_ups_can_be_changed_in_the_line_up_and_go_when_it_changes(me):
    path = f"/fights?monster={SNAIL}&monster={APE}"
    assert "Power-ups" not in words(me.get(path))
    page = me.get(f"{path}&q-extra-life-1=7")
    refused = me.press(page, "Fight!", **{"q-extra-to-hit-0": "lots"})
    assert (refused.status_code, words(refused).count("0 to 999")) == (422, 1)
    assert "Power-up: +7 Life" in Ringside(me, me.press(page, "Fight!").location).words
    for change in ({"add": APE}, {"remove": "0"}):
        assert "extra-" not in me.press(page, "Fight!", **change).location


def test_a_player_takes_the_power_ups_on_offer_and_makes_up_none(shared_app):
    night = ClubNight(shared_app)
    mia, leo = night.child("Mia"), night.child("Leo")
    pair = [leo.add(BRUTE, night.id), mia.add(WIMP, night.id)]
    greedy = {"monster": pair, "q-extra-life-1": "999", "anyway": "1"}
    assert "Only the host can choose power-ups." in words(mia.post("/fights", greedy))
    page = found_out(mia, "/fights/fair?monster={}&monster={}".format(*pair))
    fight = Ringside(mia, mia.press(page, "Fight with power-ups").location)
    assert "Power-up: +" in fight.words

    night.set(anyone_moves="yes")  # or else only the host could bring in a latecomer
    late = {"monster": night.builds(mia, "Late"), "seat": "2", "q-extra-life-2": "999"}
    assert "extra Life" not in words(mia.get(f"{fight.path}/join", query_string=late))
    assert mia.post(f"{fight.path}/join", late).status_code == 303
    assert "+999" not in fight.words
    assert "+999 Life" in Ringside(mia, night.host.post("/fights", greedy).location).words
    night.set(anyone_overrules="yes")
    assert mia.post("/fights", greedy).status_code == 303


def test_an_illegal_monster_is_pointed_out(me):
    table = me.start_table()
    for monster in (island_monster((5, 9, 5, 1), name="Zippy"), WIMP):
        me.add(monster, table)
    for path in (f"/fights?table={table}", f"/fights/fair?table={table}", f"/tables/{table}/chart"):
        page = words(me.get(path))
        assert "Zippy breaks the rules. Too fast!" in page
        assert "Wimp breaks" not in page


def test_the_teams_of_the_line_up_are_played_and_named(me):
    form = {"monster": [me.add(BRUTE), me.add(WIMP), me.add(WIMP)], "fair": 1}
    path = me.post("/fights", form | {"q-side-0": "red", "q-side-2": "red"}).location
    assert "Brute and Wimp 2 vs Wimp" in words(me.get(path))
    page = words(found_out(me, path))
    assert "Lopsided! Red team wins far more than a fair share." in page
    assert "Red team Brute and Wimp 2 Very likely 100% ± 9 Wimp Long shot 0% ± 9" in page


@pytest.mark.parametrize(("side", "cure"), [("red", "Change a side"), ("pink", "Pick one from")])
def test_teams_that_cannot_fight_are_told_why(me, side, cure):
    response = me.get(
        f"/fights/fair?monster={SNAIL}&monster={APE}&q-side-0=red&q-side-1={side}&now=1"
    )
    assert (response.status_code, cure in words(response)) == (422, True)


def test_the_same_question_is_worked_out_once(me, runs):
    for _ in range(2):
        me.get(f"/fights/fair?monster={SNAIL}&monster={APE}&now=1")
    assert len(runs) == 1


def test_simulations_wait_their_turn(me, monkeypatch):
    monkeypatch.setattr(simulating, "_places", BoundedSemaphore(0))
    response = me.get(f"/fights/fair?monster={SNAIL}&monster={APE}&now=1")
    assert response.status_code == 503
    assert "Wait a moment, and try again. Try again" in words(response)


def test_a_line_up_that_cannot_fight_is_told_why(me):
    response = me.get(f"/fights/fair?monster={SNAIL}&now=1")
    assert response.status_code == 422
    assert "A fight takes 2 to 12 monsters" in words(response)


def test_a_table_gets_a_chart_and_a_warning(shared_app):
    host = Person(shared_app)
    table = host.start_table()
    for monster in (BRUTE, WIMP):
        host.add(monster, table)
    path = f"/tables/{table}/chart"
    page = words(found_out(host.invite(table), path))
    assert "Not yet. Some of these monsters are much stronger than others." in page
    assert (
        "Pick a fight Show who beats whom 1 lopsided pair Brute beat Wimp in 40 fights out of 40."
        in page
    )
    assert "Brute Very likely 100%! ± 9 Very likely 100% ± 9 Wimp Long shot 0%! ± 9" in page
    assert Person(shared_app).get(path).status_code == 404


def test_a_big_table_charts_some_and_lets_you_choose(me, monkeypatch):
    monkeypatch.setattr("webapp.web.fights.fairness.LEAGUE_LIMIT", 2)
    table = me.start_table()
    ids = [me.add(monster, table) for monster in (BRUTE, BRUTE, WIMP)]
    page = words(found_out(me, f"/tables/{table}/chart"))
    assert "2 of the table’s 3 monsters" in page
    assert "Yes! These monsters are well matched. Make fair fights" in page
    chosen = found_out(me, f"/tables/{table}/chart?monster={ids[0]}&monster={ids[2]}")
    assert "Brute beat Wimp" in words(chosen)


def test_a_tip_is_taken_with_one_tap_and_only_once(app, me, runs):
    clumsy = island_monster((8, 4, 8, 6))
    mine = me.add(clumsy)
    assert "How tough is mine?" in words(me.get(f"/monsters/{mine}/build/review"))
    assert not runs
    page = found_out(me, f"/monsters/{mine}/build/review")
    assert re.search(r"It wins \d+% ± \d+ of \d+ practice fights", words(page))
    form = {"tip": "Spend a point on Reflexes", "revision": "1"}
    assert all(f'name="{name}" value="{value}"' in page.text for name, value in form.items())
    done, again = (
        me.post(f"/monsters/{mine}/toughness", form, follow_redirects=True) for _ in range(2)
    )
    assert "has changed since" in words(again)
    assert stored(app, mine) == island_monster((8, 5, 8, 6))
    me.post(re.search(r'action="([^"]*/versions/\d+)"', done.text)[1])
    assert stored(app, mine) == clumsy


def test_only_an_editor_takes_a_tip_and_only_a_real_one(shared_app):
    host = Person(shared_app)
    table = host.start_table()
    path = f"/monsters/{host.add(WIMP, table)}/toughness"
    form = {"tip": "Spend a point on Reflexes", "revision": "1"}
    assert host.invite(table).post(path, form).status_code == 403
    assert "Done!" not in words(host.post(path, form | {"tip": "Win"}, follow_redirects=True))


def test_a_game_without_tactics_is_not_offered_the_simulator(me, monkeypatch):
    lay_siege(monkeypatch)
    table = me.start_table()
    mine, _ = (me.add(monster, table) for monster in (BRUTE, WIMP))
    assert "Is it fair?" not in words(me.get(f"/tables/{table}"))
    for path in (
        f"/tables/{table}/chart",
        f"/fights/fair?table={table}",
        f"/monsters/{mine}/toughness",
    ):
        assert "has no tactics" in words(me.get(path))
