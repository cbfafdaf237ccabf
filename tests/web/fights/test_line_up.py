import re
from html import unescape

from tests.monsters import island_monster
from tests.sites import Person, words
from tests.web.fights.ringside import APE, SNAIL, Ringside, start
from tests.web.fights.siege import lay_siege
from webapp.core.fight.handicaps import without_handicaps


def in_the_ring(response):
    return re.findall(r'type="hidden" name="monster" value="(.*?)"', response.text)


def test_a_line_up_is_built_by_buttons_and_kept_in_the_address(me):
    form = {"monster": [SNAIL, APE], "computer": "1", "dice": "real", "add": SNAIL}
    page = me.get(me.post("/fights", form).location)
    assert in_the_ring(page) == [SNAIL, APE, SNAIL]
    assert "Gloopgullet 2" in words(page)
    assert re.search(r'value="1" aria-label="Computer plays Thumpus" checked', page.text)
    assert 'value="real" checked' in page.text


def test_taking_a_monster_out_leaves_the_others_with_the_computer(me):
    form = {"monster": [SNAIL, APE, SNAIL], "computer": "1", "remove": "0"}
    page = me.get(me.post("/fights", form).location)
    assert in_the_ring(page) == [APE, SNAIL]
    assert re.findall(r'Computer plays (\w+)" checked', page.text) == ["Thumpus"]


def test_a_table_brings_its_monsters_until_the_last_is_taken_out(me, slugmaw):
    table = me.start_table()
    seated = [me.add(slugmaw, table), me.add(island_monster(), table)]
    assert in_the_ring(me.get(f"/fights?table={table}")) == seated
    form = {"table": table, "monster": seated[0], "remove": "0"}
    assert in_the_ring(me.get(me.post("/fights", form).location)) == []


def test_a_table_too_big_for_the_ring_starts_with_nobody_picked(me, slugmaw):
    table = me.start_table()
    for _ in range(13):
        me.add(slugmaw, table)
    assert in_the_ring(me.get(f"/fights?table={table}")) == []


def test_too_few_and_too_many_are_refused_and_the_line_up_is_kept(me):
    lonely = me.post("/fights", {"monster": SNAIL})
    assert (lonely.status_code, in_the_ring(lonely)) == (422, [SNAIL])
    assert "A fight takes 2 to 12 monsters, not 1" in words(lonely)
    crowded = me.post("/fights", {"monster": [SNAIL] * 12, "add": APE})
    assert (crowded.status_code, in_the_ring(crowded)) == (422, [SNAIL] * 12)
    assert "The ring is full" in words(crowded)


def test_monsters_of_different_pools_get_a_notice(me):
    giant = me.add(island_monster(pool=60))
    page = me.get(f"/fights?monster={giant}&monster={SNAIL}")
    assert re.search(r'message warning">[^<]*30[^<]*60', page.text)


def test_a_double_tap_starts_one_fight_but_another_line_up_starts_another(me):
    first, again = (start(me, ticket="abc").path for _ in range(2))
    assert first == again != start(me, APE, APE, ticket="abc").path
    assert me.get("/fights/all").text.count('class="card bout"') == 2


def test_a_game_asks_its_own_questions_first(me, monkeypatch):
    lay_siege(monkeypatch)
    page = words(me.get(f"/fights?monster={SNAIL}"))
    assert "Who guards the gate?" in page
    assert "Computer" not in page
    assert "Is it fair?" not in page
    refused = me.post("/fights", {"monster": SNAIL, "q-hero": "Ann <3", "q-gate": "lots"})
    assert refused.status_code == 422
    assert re.search(r'value="lots" aria-invalid', refused.text)
    assert 'value="Ann <3"' in unescape(refused.text)
    fight = start(me, SNAIL, **{"q-hero": "Ann <3", "q-gate": "5", "q-night": "no"}).fight
    assert fight.played[0].step.move.answers == {
        "hero": "Ann <3",
        "gate": 5,
        "night": False,
        "side-0": "red",
    }


def test_a_fight_started_at_the_table_turns_up_on_a_waiting_phone(shared_app):
    host = Person(shared_app)
    table = host.start_table()
    player = host.invite(table)
    address = unescape(
        re.search(r'data-follow="(.*?)"', player.get(f"/fights?table={table}").text)[1]
    )
    assert player.get(address).status_code == 204
    start(host, table=table)
    assert "Gloopgullet vs Thumpus Turn 1" in words(player.get(address))


def test_older_fights_are_on_later_pages(me, monkeypatch):
    monkeypatch.setattr("webapp.web.fights.line_up.FIGHTS_PER_PAGE", 1)
    start(me, APE, APE)
    start(me, *[SNAIL] * 5)
    assert "Gloopgullet, Gloopgullet 2, Gloopgullet 3 +2" in words(me.get("/fights/all"))
    assert "Thumpus vs Thumpus 2" in words(me.get("/fights/all?page=2"))
    assert "No fights here" in words(me.get(f"/fights/all?page={10**30}"))


def test_teams_stay_with_their_monsters_when_one_is_taken_out(me):
    page = me.get(f"/fights?monster={SNAIL}&monster={APE}&monster={APE}&monster={SNAIL}")
    teams = {"q-side-0": "blue", "q-side-2": "red", "q-side-3": "red"}
    page = me.get(me.press(page, "Fight!", remove="0", **teams).location)
    fight = Ringside(me, me.press(page, "Fight!").location)
    assert without_handicaps(fight.fight.played[0].step.move.answers) == {
        "level": "smart",
        "side-0": "alone",
        "side-1": "red",
        "side-2": "red",
    }
    assert "Red team" in fight.words


def test_a_duel_is_not_asked_about_teams_and_one_team_cannot_fight_itself(me):
    assert "Teams" not in words(me.get(f"/fights?monster={SNAIL}&monster={APE}"))
    refused = me.post("/fights", {"monster": [SNAIL, APE], "q-side-0": "red", "q-side-1": "red"})
    assert "Everyone is on the same side" in words(refused)
    assert '<details id="sides" class="fold" open>' in refused.text


def test_a_fight_keeps_the_house_rules_that_its_table_had(me):
    table = me.start_table(pool="45")
    fight = start(me, table=table)
    me.post(f"/tables/{table}/settings", {"name": "Club", "pool": "20"})
    assert fight.fight.house_rules.pool == 45


def test_the_computers_level_is_kept_in_the_address_and_in_the_fight(me):
    form = {"monster": [SNAIL], "computer": "0", "q-level": "cunning", "add": APE}
    page = me.get(me.post("/fights", form).location)
    assert 'value="cunning" checked' in page.text
    assert '<details id="level" class="fold" open>' in page.text
    fight = start(me, SNAIL, APE, computer="0", **{"q-level": "cunning"})
    assert fight.fight.played[-1].step.state["level"] == "cunning"
