"""What any release has stored opens whole. If this fails, mend the code and never a sample."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.fights import random_move, ring_of
from tests.sites import Person, make_app, words
from tests.web.fights.ringside import Ringside
from webapp.art.picture import picture_of
from webapp.core.fight.hexes import NAMES
from webapp.exchange.reading import read_monsters
from webapp.games.registry import GAMES, game_of
from webapp.storage.backups.restoring import restore
from webapp.storage.fights import get_fight, line_up_of
from webapp.storage.links import Role, granted_to
from webapp.storage.monsters import find_monsters, get_monster, monsters_at, versions_of, with_photo
from webapp.storage.originals import original_of
from webapp.storage.players import players_at
from webapp.storage.tables import get_table

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
since_clubs = pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
NOTES = "Kept on ice by Żółw.\n<b>Still</b> hungry."


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture(params=["database", "backup"])
def site(request, folder, tmp_path):
    if request.param == "database":
        shutil.copy(folder / "stompsheet.sqlite3", tmp_path)
    site = make_app(tmp_path, SHARED=True)
    with closing(site.extensions["database"]) as db:
        if request.param == "backup":
            with (folder / "backup.zip").open("rb") as file:
                restore(db, tmp_path, file)
        yield site


def literal(folder, name):
    return json.loads((folder / f"{name}.json").read_bytes())


def holds(today, then):
    """Whether all that was stored is still there. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in today and holds(today[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(today) == len(then) and all(map(holds, today, then))
    return today == then


def assert_whole(monsters, folder, names):
    assert [(each.name, each.notes) for each in monsters] == [(f"Frozen {n}", NOTES) for n in names]
    for monster, name in zip(monsters, names, strict=True):
        then = literal(folder, name) | {"format": monster.format}
        assert holds(monster.to_data(), then), name
        assert list(monster.unknown_fields()) == []


def opened(path):
    return read_monsters(path.read_bytes())


def test_every_game_has_samples():
    assert {game for folder in FOLDERS for game in literal(folder, "expected")} == set(GAMES)


def test_the_monster_files_open(folder):
    for name in (*literal(folder, "expected"), "photo"):
        assert_whole(opened(folder / f"{name}.json"), folder, [name])
    shown = picture_of(*opened(folder / "photo.json"))
    assert (shown.media_type, shown.width, shown.height) == ("image/webp", 52, 68)


@pytest.mark.parametrize("extension", ["txt", "md", "csv", "xlsx", "pdf"])
def test_the_exports_open(folder, extension):
    names = [*literal(folder, "expected"), *(["photo"] if extension == "pdf" else [])]
    assert_whole(opened(folder / f"monsters.{extension}"), folder, names)


def test_the_tables_open_with_their_monsters_versions_and_links(folder, site):
    db = site.extensions["database"]
    for game, expected in literal(folder, "expected").items():
        table, seated = get_table(db, expected["table"]), monsters_at(db, expected["table"])
        assert (table.name, table.game.key) == (f"Table of {game}", game)
        assert holds(table.house_rules.to_data(), expected["house_rules"])
        names = [game, "photo"] if literal(folder, "photo")["system"] == game else [game]
        assert_whole([with_photo(db, each.id, each.monster) for each in seated], folder, names)
        assert [each.monster.name for each in versions_of(db, seated[0].id)] == ["First draft"]
        assert table.id in granted_to(db, "player")[Role.JOIN]
        page = Person(site).get(f"/k/{expected['join']}", follow_redirects=True)
        assert f"Frozen {game}" in words(page)
    assert [each.monster.name for each in find_monsters(db, deleted=True)] == ["Frozen in the bin"]


def test_what_was_stored_is_found_by_todays_search(site):
    db = site.extensions["database"]
    for saved in find_monsters(db):
        words = " ".join(game_of(saved.monster).search_words(saved.monster))
        assert saved.id in [each.id for each in find_monsters(db, search=words)]


def test_each_fight_stands_as_it_was_left_and_goes_on(folder, site):
    db, player = site.extensions["database"], Person(site)
    for night in literal(folder, "expected").values():
        player.get(f"/k/{night['join']}")
        for expected in night["fights"]:
            fight, line_up = get_fight(db, expected["id"], None), line_up_of(db, expected["id"])
            ring = ring_of(line_up, fight.seed)
            fighters = ring.view(fight.played[-1].step).fighters
            found = {
                "id": fight.id,
                "line_up": [each.name for each in line_up],
                "story": [line.text for each in fight.played for line in each.step.lines],
                "gauges": [{g.key: g.value for g in each.gauges} for each in fighters],
                "waiting": fight.pending is not None,
            }
            assert holds(found, expected), found
            play_on(Ringside(player, f"/fights/{fight.id}"), ring)


@since_clubs
def test_the_villains_open(folder):
    villains = opened(folder / "villains.json")
    assert holds([each.to_data() for each in villains], literal(folder, "villains"))
    assert all(each.npc and each.player == "Mia" for each in villains)


@since_clubs
def test_the_club_opens_with_its_players_season_wounds_and_secrets(folder, site):
    db, club, host = site.extensions["database"], literal(folder, "club"), Person(site)
    path, ids = f"/tables/{club['table']}", club["monsters"]
    players = players_at(db, club["table"])
    assert [(each.name, each.language) for each in players] == [("Mia", "en"), ("Leo", "es")]
    assert original_of(db, ids["Rex"], get_monster(db, ids["Rex"]).written.photo_key)
    host.get(f"/k/{club['host']}")
    season = words(host.get(f"{path}/season"))
    assert "Frozen league" in season
    assert "1 Rex Mia W 1 0 0 5 2 Mog Leo L 0 0 1 1" in season
    assert "Rex Life lost: 28" in words(host.get(f"{path}/wounds"))
    assert "Doom Red team Gloopgullet Red team" in words(host.get(club["encounter"]))
    assert "Afraid of bees" in words(host.get(f"/monsters/{ids['Doom']}"))
    leo = Person(site)
    seen = words(leo.get(f"/k/{club['pass']}", follow_redirects=True))
    assert ("Mog" in seen, "Doom" in seen) == (True, False)


@since_clubs
def test_a_fight_on_a_map_and_a_climb_of_the_ladder_go_on(folder, site):
    db, club, host = site.extensions["database"], literal(folder, "club"), Person(site)
    host.get(f"/k/{club['host']}")
    ringside = Ringside(host, club["map_fight"])
    ring = ring_of(line_up_of(db, ringside.fight.id), ringside.fight.seed)
    view = ring.view(ringside.fight.played[-1].step)
    assert (view.map.land.key, NAMES[view.map.figures[0].place]) == ("volcano", "A1")
    sides_and_lives = [(each.side, each.gauges[0].value) for each in view.fighters]
    assert sides_and_lives == [("red", 40), ("red", 40), ("alone", 45)]
    play_on(ringside, ring)
    climber = Person(site)
    climber.get(f"/k/{club['climber']}")
    climber.post("/recover")
    assert 'name="rung" value="lagoon"' in climber.get("/play").text


def play_on(ringside, ring):
    """One more move through the site's own forms, and then undo it."""
    fight = ringside.fight
    if fight.pending:
        answer = ringside.tap("roll", screen="rest")
    else:
        move = random_move(ring.view(fight.played[-1].step), Random(1))
        answer = ringside.move(move.offer, **move.answers)
    assert answer.status_code == 303, words(answer)
    assert len(ringside.fight.played) == len(fight.played) + 1
    assert ringside.tap("undo").status_code == 303
    *earlier, last = ringside.fight.played  # which now says who undid a move, if they have a name
    assert (*earlier, replace(last, step=replace(last.step, undoings=()))) == fight.played
