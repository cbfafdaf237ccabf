"""A fight has one record, whoever played it, and each reader has it in their own language."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.fights import random_fight, ring_of
from tests.twins import SPANISH
from webapp.core.fight.maps import MAP, NEW_MAP
from webapp.core.fight.moves import Step
from webapp.games.registry import GAMES, game_named
from webapp.i18n import speaking
from webapp.i18n.languages import ENGLISH

FIRST_RELEASE = Path(__file__).parents[1] / "frozen/1/stompsheet.sqlite3"


def played_in(language, monsters, seed, answers):
    with speaking(language):
        fight = random_fight(ring_of(monsters, seed), Random(seed), 50, 0.3, answers)
        return [step for step, _view in fight]


def words_of(steps):
    said = [words for step in steps for line in step.lines for words in (line.text, *line.sums)]
    rolled = [words for step in steps for roll in step.rolls for words in (roll.who, roll.why)]
    return [str(each) for each in said + rolled]


@pytest.mark.parametrize("key", GAMES)
def test_the_first_releases_fights_keep_their_english(key):
    with closing(sqlite3.connect(f"{FIRST_RELEASE.as_uri()}?immutable=1", uri=True)) as db:
        records = [json.loads(each) for (each,) in db.execute("SELECT record FROM fight_steps")]
    with speaking(SPANISH):
        steps = [Step.read(each, game_named(key).referee().phrases) for each in records]
    told = [line["text"] for each in records for line in each["lines"]]
    assert [line.text for step in steps for line in step.lines] == told != []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("key", GAMES)
def test_a_fight_is_stored_alike_and_read_in_the_readers_language(key, seed):
    game = game_named(key)
    referee = game.referee()
    monsters = [each.monster for each in Random(seed).sample(game.starters, 3)]
    answers = {MAP: NEW_MAP} if referee.maps and not seed else {}
    fights = {each: played_in(each, monsters, seed, answers) for each in (ENGLISH, SPANISH)}

    english, spanish = (json.dumps([step.to_data() for step in each]) for each in fights.values())
    assert json.loads(english) == json.loads(spanish)
    for language, steps in fights.items():
        with speaking(language):
            read = [Step.read(each, referee.phrases) for each in json.loads(english)]
            assert words_of(read) == words_of(steps)
    assert {line.text for step in fights[ENGLISH] for line in step.lines}.isdisjoint(
        line.text for step in fights[SPANISH] for line in step.lines
    )
