"""Writes a sample of every stored format into a new folder here. No test imports this."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from tests.art.photos import drawing, saved
from tests.fights import random_move
from tests.frozen.club import hold_club_night
from tests.sites import make_app
from webapp.art.photo import clean_photo
from webapp.core.document import monster_file
from webapp.core.fight.tracker import Fight, Tracker
from webapp.exchange.writing import FORMATS
from webapp.games.registry import all_games
from webapp.printing.job import print_pdf
from webapp.printing.options import PrintOptions
from webapp.storage.backups.writing import write_backup
from webapp.storage.fights import add_fight
from webapp.storage.instance import sqlite_url
from webapp.storage.links import Role, grant, link_to
from webapp.storage.monsters import Edit, add_monsters, change_monster, get_monster, set_deleted
from webapp.storage.tables import Controls, GameTable, add_table

NOTES = "Kept on ice by Żółw.\n<b>Still</b> hungry."
MOVES = 4


@click.command()
@click.argument("number", type=click.IntRange(1))
@click.option("--replace", is_flag=True, help="Only for samples that were never released.")
def freeze(number, replace):
    target = Path(__file__).parent / str(number)
    if target.exists() and not replace:
        raise click.ClickException(f"{target} is frozen. Use the next number.")
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch) / "samples").mkdir()
        monsters = write_files(folder)
        write_database(folder, monsters)
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(folder, target)


def write_files(folder):
    games = all_games()
    monsters = [
        game.mascot.monster.changed(name=f"Frozen {game.key}", notes=NOTES) for game in games
    ]
    for monster in monsters:
        (folder / f"{monster.system}.json").write_bytes(monster_file([monster]))
    for extension in FORMATS.keys() - {"json"}:
        (folder / f"monsters.{extension}").write_bytes(FORMATS[extension].write(monsters))
    picture = clean_photo(saved(drawing().resize((85, 110))), False).uri
    monsters.append(monsters[0].changed(name="Frozen photo", picture=picture))
    (folder / "photo.json").write_bytes(monster_file(monsters[-1:]))
    printed = print_pdf(monsters, PrintOptions.read({"layout": "card"}))
    (folder / "monsters.pdf").write_bytes(printed.pdf)
    (folder / "villains.json").write_bytes(monster_file(list(map(villain_of, games))))
    return monsters


def villain_of(game):
    """A game master's own monster, with an attack and a given number, and a player too."""
    monster = game.mascot.monster
    numbers = [(key, each.allowed[-1]) for key, each in monster.givable.items() if each.allowed]
    given = {"given": dict(numbers[:1])} if numbers else {}
    villain = monster.changed(name=f"Villain of {game.key}", npc=True, player="Mia", **given)
    return game.with_attack(villain, game.attack_example)


def write_database(folder, monsters):
    url = sqlite_url(folder / "stompsheet.sqlite3")
    site = make_app(folder.parent / "instance", SHARED=True, DATABASE_URL=url)
    with closing(site.extensions["database"]) as db:
        write_json(folder / "club.json", hold_club_night(site))
        expected = {
            game.key: add_game_night(db, game, [m for m in monsters if m.system == game.key])
            for game in all_games()
        }
        binned = add_monsters(db, [monsters[0].changed(name="Frozen in the bin")], "player")
        set_deleted(db, binned[0], True)
        with (folder / "backup.zip").open("wb") as file, db.snapshot() as snapshot:
            write_backup(snapshot, folder, file)
    write_json(folder / "expected.json", expected)


def write_json(path, data):
    path.write_text(f"{json.dumps(data, ensure_ascii=False, indent=1)}\n", encoding="utf-8")


def add_game_night(db, game, monsters):
    """A table with its monsters, links and fights. Returns what a test should find there."""
    name, controls = f"Table of {game.key}", Controls(anyone_moves=True, anyone_overrules=True)
    add_table(db, table := GameTable(game.key, name, game, game.house_rules(), controls=controls))
    drafts = [monsters[0].changed(name="First draft"), *monsters[1:]]
    monster_id = add_monsters(db, drafts, "player", table)[0]
    change_monster(db, get_monster(db, monster_id), lambda _: monsters[0], Edit())
    grant(db, "player", join := link_to(db, Role.JOIN, table.id))
    seats = min(max(game.referee().fewest, 2), game.referee().most)
    rivals = [each.monster for each in game.starters if each != game.mascot]
    line_up = [monsters[-1], *rivals[: seats - 1]]
    return {
        "table": table.id,
        "house_rules": table.house_rules.to_data(),
        "join": join.token,
        "fights": [add_fight_in_progress(db, table, line_up, real) for real in (False, True)],
    }


def add_fight_in_progress(db, table, line_up, real_dice):
    """With real dice, it is left waiting for a roll."""
    name = f"{table.game.key}{'-real' if real_dice else ''}"
    for seed in range(100):
        fight = Fight(name, table.game, "player", table.id, f"Fight of {name}", len(line_up), seed)
        tracker, random = Tracker(fight, line_up), Random(seed)
        tracker.begin({})
        for move in range(MOVES + real_dice):
            if not tracker.view.ending:
                tracker.use_real_dice(move == MOVES)
                tracker.play(random_move(tracker.view, random))
        if not tracker.view.ending and bool(tracker.fight.pending) == real_dice:
            break
    else:
        raise click.ClickException(f"No seed leaves the fight {name} in progress.")
    add_fight(db, tracker.fight, line_up)
    fighters = tracker.ring.view(tracker.last).fighters  # without the move that waits for dice
    return {
        "id": name,
        "line_up": [each.name for each in line_up],
        "story": [line.text for each in tracker.fight.played for line in each.step.lines],
        "gauges": [{g.key: g.value for g in each.gauges} for each in fighters],
        "waiting": real_dice,
    }


if __name__ == "__main__":
    freeze()
