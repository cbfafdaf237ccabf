import re
from html import unescape

import pytest
from sqlalchemy import update

from tests.forms import form_fields
from tests.monsters import island_monster
from tests.sites import Person, stored, words
from tests.web.fights.ringside import Ringside, start
from webapp.games.registry import all_games
from webapp.storage.fights import find_fights, monster_ids_in
from webapp.storage.players import add_player, set_here
from webapp.storage.schema import fights, monsters, results
from webapp.workers.pool import Busy

pytestmark = pytest.mark.usefixtures("runs")

WEEK = 7 * 86_400
# From the strongest down, in three clear pairs.
BUILDS = {"Ace": 10, "Bix": 10, "Cog": 5, "Dot": 5, "Elf": 1, "Fig": 1}


class Club:
    def __init__(self, app, names=BUILDS):
        self.host, self.db = Person(app), app.extensions["database"]
        self.table, self.ids = self.host.start_table(), {}
        self.path = f"/tables/{self.table}/matches"
        for name in names:
            self.add(name, BUILDS[name])

    def add(self, name, size=5, player=None):
        self.ids[name] = self.host.add(island_monster((size, 4, size, 2), name=name), self.table)
        if player:
            self.give(name, player)

    def give(self, name, player):
        with self.db.transaction() as connection:
            connection.execute(
                update(monsters).filter_by(id=self.ids[name]).values(player_id=player.id)
            )

    def tap(self, page, label, **changes):
        """Press the button with this text, and follow on to the next page."""
        buttons = re.findall(r'<button[^>]*name="(\w+)" value="(.*?)">(.*?)</button>', page.text)
        name, value = next(
            (name, value) for name, value, text in buttons if re.sub("<.*?>", "", text) == label
        )
        action = unescape(re.findall(r'<form[^>]*class="stack"[^>]*action="(.*?)"', page.text)[-1])
        form = form_fields(page) | {name: value} | changes
        return self.host.client.post(action, data=form, follow_redirects=True)

    def plan(self, label="Fights of 2", **changes):
        return self.tap(self.host.get(self.path), label, **changes)

    def planned(self, page):
        """The names in each fight, then those who sit out."""
        parts = re.split(r"<h2>(?:Fight \d+|Sitting out)</h2>", page.text)[1:]
        return [{name for name in self.ids if f"<b>{name}</b>" in part} for part in parts]

    @property
    def ticked(self):
        ids = form_fields(self.host.get(self.path))["monster"]
        return {name for name, each in self.ids.items() if each in ids}

    @property
    def fights(self):
        return find_fights(self.db, table_ids=[self.table], limit=99)

    def a_week_passes(self):
        with self.db.transaction() as connection:
            connection.execute(update(fights).values(changed_at=fights.c.changed_at - WEEK))
            connection.execute(update(results).values(played_at=results.c.played_at - WEEK))


@pytest.fixture
def club(shared_app):
    return Club(shared_app)


def test_three_taps_start_even_fights(club):
    table_page = club.host.get(f"/tables/{club.table}")
    assert f'href="{club.path}">Make fair fights' in table_page.text
    plan = club.plan()
    assert club.planned(plan) == [{"Ace", "Bix"}, {"Cog", "Dot"}, {"Elf", "Fig"}]
    assert not club.fights
    assert "3 fights have begun!" in words(club.tap(plan, "Start 3 fights"))
    started = {frozenset(monster_ids_in(club.db, each.id)) for each in club.fights}
    assert started == {frozenset(map(club.ids.get, each)) for each in club.planned(plan)}


def test_a_second_tap_or_an_old_tab_starts_no_more(club):
    plan, old_tab = club.plan(), club.plan()
    for page in (plan, plan, old_tab):
        club.tap(page, "Start 3 fights")
    assert len(club.fights) == 3


def test_the_power_ups_shown_are_those_played_unless_turned_off(shared_app):
    club = Club(shared_app, ["Ace", "Cog"])
    plan = club.plan("All at once")
    shown = re.search(r"Cog (Power-up: .*?) Move", words(plan))[1]
    plain = club.tap(plan, "Play without power-ups", dice="real")
    assert "Power-up:" not in words(plain)
    club.tap(club.tap(plain, "Even it out with power-ups"), "Start the fight")
    (fight,) = club.fights
    ringside = Ringside(club.host, f"/fights/{fight.id}")
    assert fight.real_dice
    ringside.roll("3", "4")
    assert shown in ringside.words
    assert stored(shared_app, club.ids["Cog"]).attributes.health == 5


def test_next_week_everyone_has_a_new_foe_even_with_a_new_monster(club):
    mia = add_player(club.db, club.table, "Mia")
    club.give("Ace", mia)
    club.tap(first := club.plan(), "Start 3 fights")
    for _ in range(3):  # a holiday
        club.a_week_passes()
    club.add("Gus", 10, mia)
    *second, sitting_out = club.planned(club.plan())
    assert sitting_out == {"Ace"}
    assert not any(each in second for each in [*club.planned(first), {"Gus", "Bix"}])


def test_those_away_busy_or_unable_sit_out_and_are_told_why(club):
    leo = add_player(club.db, club.table, "Leo")
    club.give("Ace", leo)
    set_here(club.db, leo.id, False)
    start(club.host, club.ids["Bix"], club.ids["Cog"])
    club.ids["Ghost"] = club.host.add(island_monster((5, 5, 0, 1), name="Ghost"), club.table)
    assert club.ticked == {"Dot", "Elf", "Fig"}
    page = words(club.plan())
    for reason in ("Not here today", "Bix In a fight now", "Ghost has no Life"):
        assert reason in page


def test_a_round_played_on_paper_does_not_hold_up_the_next(club):
    club.tap(club.plan(), "Start 3 fights")
    assert club.ticked == set(BUILDS)
    assert "3 fights are still going on." in words(club.host.get(club.path))
    assert {"Ace", "Bix"} not in club.planned(club.plan())


def test_the_host_can_swap_move_and_bench_anyone(club):
    plan = club.tap(club.tap(club.plan(), "Move Ace"), "Swap with Fig")
    assert club.planned(plan) == [{"Fig", "Bix"}, {"Cog", "Dot"}, {"Elf", "Ace"}]
    plan = club.tap(club.tap(plan, "Move Bix"), "Put it here: Fight 3")
    refused = club.tap(plan, "Start 3 fights")
    assert (refused.status_code, club.fights) == (422, [])
    assert "Fight 1 can’t start. There is nobody to fight." in words(refused)
    plan = club.tap(club.tap(refused, "Move Fig"), "Sit out")
    assert club.planned(plan) == [{"Cog", "Dot"}, {"Elf", "Ace", "Bix"}, {"Fig"}]
    plan = club.tap(club.tap(plan, "Move Fig"), "A new fight")
    plan = club.tap(club.tap(plan, "Move Elf"), "Put it here: Fight 3")
    assert club.planned(plan) == [{"Cog", "Dot"}, {"Ace", "Bix"}, {"Elf", "Fig"}]


def test_teams_are_even_and_reach_the_tracker(club):
    club.tap(club.plan("Two teams"), "Start the fight")
    (fight,) = club.fights
    names = {each: name for name, each in club.ids.items()}
    seats = Ringside(club.host, f"/fights/{fight.id}").fight.played[0].step.state["seats"]
    teams = {"red": [], "blue": []}
    for seat, each in zip(seats, monster_ids_in(club.db, fight.id), strict=True):
        teams[seat["side"]].append(BUILDS[names[each]])
    assert [sorted(each) for each in teams.values()] == [[1, 5, 10]] * 2


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
@pytest.mark.parametrize("label", ["Fights of 2", "Two teams"])
def test_every_game_can_be_split(me, game, label):
    club = Club(me.app, ())
    club.table = club.host.start_table(game.key)
    club.path = f"/tables/{club.table}/matches"
    for starter in (game.starters * 4)[:4]:
        club.host.add(starter.monster, club.table)
    count = 2 if label == "Fights of 2" else 1
    club.tap(club.plan(label), "Start 2 fights" if count == 2 else "Start the fight")
    assert [each.running for each in club.fights] == [True] * count


def test_a_monster_that_has_left_since_stops_the_start(club):
    plan = club.plan("Fights of 3")
    club.host.post(f"/tables/{club.table}/remove/{club.ids['Ace']}")
    refused = club.tap(plan, "Start 2 fights")
    assert ("A monster has left the table" in words(refused), club.fights) == (True, [])
    club.tap(refused, "Start 2 fights")
    assert sorted(each.seats for each in club.fights) == [2, 3]


@pytest.mark.parametrize(
    ("changes", "cure"),
    [
        ({"size": "1"}, "from 2 to 12"),
        ({"size": "x"}, "from 2 to 12"),
        ({"monster": []}, "2 to 48"),
    ],
)
def test_a_bad_choice_is_told_the_cure(club, changes, cure):
    response = club.plan(**changes)
    assert (response.status_code, cure in words(response)) == (422, True)


@pytest.mark.parametrize("place", ["", "x", "0.1", "-1.0", "99.0"])
def test_a_damaged_address_is_refused(club, place):
    response = club.host.get(f"{club.path}/plan?at-{club.ids['Ace']}={place}")
    assert "This address is damaged" in words(response)


def test_while_the_workers_are_busy_the_plan_is_kept(club, monkeypatch):
    plan = club.tap(club.plan(), "Move Ace")

    def busy():
        raise Busy("Wait a moment.")

    monkeypatch.setattr("webapp.web.workers.job", busy)
    plan = club.tap(plan, "Swap with Fig")
    assert (plan.status_code, club.planned(plan)[0]) == (503, {"Fig", "Bix"})
    club.tap(club.tap(plan, "Play without power-ups"), "Start 3 fights")
    assert len(club.fights) == 3


def test_a_parent_and_one_child_are_not_offered_it(shared_app):
    club = Club(shared_app, ["Ace", "Cog"])
    page = club.host.get(f"/tables/{club.table}")
    assert "Make fair fights" not in words(page)
    assert f'href="/fights/fair?table={club.table}">Is it fair?' in page.text
