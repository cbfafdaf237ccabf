import re
from collections import Counter
from html import unescape

import pytest

from tests.monsters import island_monster
from tests.sites import Person, stored, words
from webapp.core.fight.ring import Ring
from webapp.core.game import Game

SCORES = {"attributes-reflexes": "5", "attributes-health": "8", "attributes-mind": "1"}


@pytest.fixture
def host(shared_app):
    return Person(shared_app)


@pytest.fixture
def table(host):
    return host.start_table(pool="45", reflexes_cap="7")


def rename(person, monster_id, name="Changed"):
    fields = {"name": name, "pool": "999"}
    return person.post(f"/monsters/{monster_id}/build/concept", fields).status_code


def test_a_player_joins_by_typing_the_code(shared_app, host, table):
    code = re.search(r'id="join-code">(.*?)<', host.get(f"/tables/{table}").text)[1]
    player = Person(shared_app)
    assert player.get(f"/tables/{table}").status_code == 404
    assert "No table has that code" in words(player.post("/tables/join", {"code": code[:-1]}))
    assert player.post("/tables/join", {"code": f" {code.lower()}"}).location == f"/tables/{table}"
    assert player.get(f"/tables/{table}").status_code == 200


def test_monsters_are_built_to_the_tables_rules_and_follow_them(shared_app, host, table):
    player = host.invite(table)
    monster_id = player.post("/monsters/new", {"table": table}).location.split("/")[2]
    rename(player, monster_id)
    monster = stored(shared_app, monster_id)
    assert (monster.name, monster.pool, monster.reflexes_cap) == ("Changed", 45, 7)
    host.post(f"/tables/{table}/settings", {"name": "Club", "pool": "10", "reflexes_cap": ""})
    monster = stored(shared_app, monster_id)
    assert (monster.pool, monster.reflexes_cap) == (10, None)
    assert "Not legal" in words(host.get(f"/tables/{table}"))


def test_a_player_changes_only_their_own_and_the_host_any(shared_app, host, table):
    owner, other = host.invite(table), host.invite(table)
    monster_id = owner.add(island_monster(), table)
    people = (Person(shared_app), other, owner, host)
    assert [rename(person, monster_id) for person in people] == [404, 403, 303, 303]
    assert other.post(f"/tables/{table}/remove/{monster_id}").status_code == 403
    assert other.get(f"/tables/{table}/settings").status_code == 403
    host.post(f"/tables/{table}/remove/{monster_id}")
    assert [rename(person, monster_id) for person in people] == [404, 404, 303, 404]


def test_a_monster_is_brought_to_a_table_only_by_its_owner(shared_app, host, table):
    owner = host.invite(table)
    monster_id = owner.add(island_monster())
    host.get(owner.links(f"/monsters/{monster_id}/share")[1])
    assert host.post(f"/tables/{table}/bring", {"monster": monster_id}).status_code == 403
    owner.post(f"/tables/{table}/bring", {"monster": monster_id})
    assert stored(shared_app, monster_id).pool == 45


def test_the_hosts_page_is_sent_again_only_after_a_change(host, table):
    address = re.search(r'data-follow="(.*?)"', host.get(f"/tables/{table}").text)[1]
    assert host.get(address).status_code == 204
    host.invite(table).add(island_monster(name="Newcomer"), table)
    assert "Newcomer" in words(host.get(address))


def following(person, path):
    return unescape(re.search(r'data-follow="(.*?)"', person.get(path).text)[1])


def test_a_follower_is_sent_the_tables_new_name_rules_and_code(host, table):
    player = host.invite(table)
    address = following(player, f"/tables/{table}")
    host.post(f"/tables/{table}/settings", {"name": "Renamed", "pool": "20"})
    assert "Points for each monster: 20 · Highest Reflexes: 7 Renamed" in words(player.get(address))
    address = following(host, f"/tables/{table}")
    host.post(f"/tables/{table}/links/join/revoke")
    assert "join-code" in host.get(address).text


def test_one_change_is_worked_out_once_for_all_who_follow(host, table, monkeypatch):
    players = [host.invite(table) for _ in range(3)]
    ids = [each.add(island_monster(), table) for each in players]
    host.post(f"/tables/{table}/controls", {"anyone_overrules": "yes"})
    fight = host.post("/fights", {"table": table, "monster": ids}).location
    addresses = {path: following(host, path) for path in (f"/tables/{table}", fight)}
    rename(players[0], ids[0])
    host.post(f"{fight}/dice", {"revision": "1", "dice": "real"})
    work = Counter()
    for kind, name in ((Game, "report"), (Ring, "view")):
        real = getattr(kind, name)
        spy = lambda *given, name=name, real=real: work.update([name]) or real(*given)  # noqa: E731
        monkeypatch.setattr(kind, name, spy)
    for player in players:
        assert "Changed" in words(player.get(addresses[f"/tables/{table}"]))
        pieces = player.get(addresses[fight])
    assert work == {"report": 1, "view": 1}
    assert players[-1].press(pieces, "Stop using real dice").status_code == 303


@pytest.mark.parametrize("who", ["host", "player"])
def test_take_away_gives_back_its_own_rules_and_can_be_undone(shared_app, host, table, who):
    player = host.invite(table)
    monster_id = player.add(own := island_monster(pool=33))
    player.post(f"/tables/{table}/bring", {"monster": monster_id})
    person = {"host": host, "player": player}[who]
    page = person.get(f"/tables/{table}")
    assert [person.press(page, "Take away").status_code for _ in range(2)] == [303, 303]
    assert stored(shared_app, monster_id) == own
    person.press(person.get(f"/tables/{table}"), "Undo")
    assert "1 monster at the table" in words(host.get(f"/tables/{table}"))
    assert stored(shared_app, monster_id) == own.changed(pool=45, reflexes_cap=7)


def test_a_monster_keeps_its_own_rules_from_table_to_table(shared_app, host, table):
    monster_id, second = host.add(own := island_monster(), table), host.start_table(pool="60")
    host.post(f"/tables/{second}/bring", {"monster": monster_id})
    host.post(f"/tables/{second}/close")
    assert stored(shared_app, monster_id) == own


def test_a_monster_that_was_built_up_at_a_table_leaves_with_the_points_that_it_needs(
    shared_app, host, table
):
    monster_id = host.add(island_monster(), table)
    host.post(f"/monsters/{monster_id}/build/attributes", {"attributes-strength": "20", **SCORES})
    host.post(f"/tables/{table}/remove/{monster_id}")
    monster = stored(shared_app, monster_id)
    assert (monster.pool, monster.reflexes_cap) == (45, None)


def test_everyone_keeps_a_closed_tables_fights_and_nobody_can_join(shared_app, host, table):
    starter, watcher = host.invite(table), host.invite(table)
    line_up = {"table": table, "monster": ["monster-island.snail"] * 2}
    fight = starter.post("/fights", line_up).location
    links = host.links(f"/tables/{table}/settings")
    assert [host.post(f"/tables/{table}/close").status_code for _ in range(2)] == [303, 303]
    for person in (host, starter, watcher):
        assert fight in person.get("/fights/all").text
        assert person.get(fight).status_code == 200
        assert "Club" not in words(person.get("/tables"))
    assert [Person(shared_app).get(link).status_code for link in links] == [404, 404]


def test_at_a_crowded_table_players_look_less_often_than_the_host(host, table):
    def paces():
        pages = (each.get(f"/tables/{table}").text for each in (host, player))
        return [re.search(r'data-seconds="(\d+)"', page)[1] for page in pages]

    player = host.invite(table)
    assert paces() == ["1", "1"]
    for _ in range(60):
        player.add(island_monster(), table)
    assert paces() == ["1", "9"]


def test_bad_house_rules_stay_in_the_form(host):
    response = host.post("/tables", {"name": "Our club", "pool": "heaps"})
    assert response.status_code == 422
    assert 'value="Our club"' in response.text
    assert "not “heaps”" in words(response)


def test_closing_a_table_leaves_everyone_their_monsters(host, table):
    player = host.invite(table)
    monster_id = player.add(island_monster(), table)
    host.post(f"/tables/{table}/close")
    assert player.get(f"/tables/{table}").status_code == 404
    assert rename(player, monster_id) == 303


def test_view_and_edit_links_give_just_that_until_revoked(shared_app, host):
    monster_id = host.add(island_monster())
    view, edit = host.links(f"/monsters/{monster_id}/share")
    viewer, editor = Person(shared_app), Person(shared_app)
    assert viewer.get(view).location == f"/monsters/{monster_id}"
    editor.get(edit)
    assert [rename(viewer, monster_id), rename(editor, monster_id)] == [403, 303]
    assert editor.get(f"/monsters/{monster_id}/share").status_code == 403
    host.post(f"/monsters/{monster_id}/share/edit/revoke")
    assert [editor.get(edit).status_code, rename(editor, monster_id)] == [404, 404]
    assert viewer.get(f"/monsters/{monster_id}").status_code == 200


def test_revoking_the_host_link_locks_out_all_but_the_host(shared_app, host, table):
    deputy = Person(shared_app)
    deputy.get(host.links(f"/tables/{table}/settings")[1])
    assert deputy.get(f"/tables/{table}/settings").status_code == 200
    host.post(f"/tables/{table}/links/host/revoke")
    assert deputy.get(f"/tables/{table}/settings").status_code == 404
    assert host.get(f"/tables/{table}/settings").status_code == 200


def test_one_link_brings_everything_back_after_asking(shared_app, host, table):
    host.add(island_monster(name="Old"))
    fresh = Person(shared_app)
    fresh.add(island_monster(name="New"))
    assert "Is this link your own?" in words(
        fresh.get(host.links("/keep")[0], follow_redirects=True)
    )
    assert "Change Old" not in words(fresh.get("/monsters"))
    listed = words(fresh.post("/recover", follow_redirects=True))
    assert "Change Old" in listed
    assert "Change New" in listed
    assert fresh.get(f"/tables/{table}/settings").status_code == 200
