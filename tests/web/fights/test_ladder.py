"""The ladder and the guided first fight, with JavaScript off."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.sites import Person, make_app, words
from tests.web.fights.ringside import APE, Ringside, follow
from webapp.games.monster_island import GAME
from webapp.games.registry import game_named


def start(person, rung="jungle", monster=APE, **fields):
    response = person.post("/play", {"rung": rung, "monster": monster, **fields})
    assert response.status_code == 303, words(response)
    return Ringside(person, response.location)


def lose(ring):
    ring.set_life(0, 0)
    return ring


def next_foe(person):
    return re.search(r'name="rung" value="(\w+)"', person.get("/play").text)[1]


def prize(ring):
    return ring.person.get(f"/play/{ring.fight.id}/certificate.pdf")


def test_a_win_opens_the_next_rung_and_deleting_it_takes_nothing_away(me):
    assert "Teach me!" in words(me.get("/play"))
    assert me.post("/play", {"rung": "lagoon"}).status_code == 400
    ring = follow(start(me))
    assert "Thumpus wins! Next foe Print my prize" in ring.words
    me.post(f"{ring.path}/delete")
    assert next_foe(me) == "lagoon"
    assert f'name="monster" value="{APE}"' in me.get("/play").text
    assert start(me, "lagoon").fight.title == "Thumpus vs Pinchy Pete"


def test_undoing_a_win_takes_the_rung_back(me):
    follow(start(me)).tap("undo")
    assert next_foe(me) == "jungle"
    assert "Carry on" in words(me.get("/play"))


def test_progress_survives_a_backup(me, tmp_path):
    follow(start(me))
    backup = me.get("/backup.zip").data
    there = Person(other := make_app(tmp_path / "other"))
    there.post("/backup", {"backup": (BytesIO(backup), "backup.zip")})
    assert next_foe(there) == "lagoon"
    other.extensions["database"].close()


def test_each_visitor_has_a_ladder_of_their_own(shared_app):
    climber, other = Person(shared_app), Person(shared_app)
    ring = follow(start(climber))
    assert (next_foe(climber), next_foe(other)) == ("lagoon", "jungle")
    assert other.get(f"/play/{ring.fight.id}/certificate.pdf").status_code == 404


def test_a_win_by_overruling_earns_nothing(me):
    (ring := start(me)).set_life(1, 0)
    assert "changed by hand" in ring.words
    assert (next_foe(me), prize(ring).status_code) == ("jungle", 404)


def test_a_loss_gives_a_tip_and_a_power_up(me):
    ring = lose(start(me))
    assert "Coach’s tip You hardly attacked." in ring.words
    assert "you get a power-up" in words(me.get("/play"))
    again = Ringside(me, me.press(me.get(ring.path), "Try again").location)
    assert again.fight.played[0].step.state["seats"][0]["life"] == 45  # Health 8, and 5 more


def test_the_coach_can_be_sent_away_and_called_back(me):
    (ring := start(me)).tap("coach")
    assert 'id="coach"' not in me.get(ring.path).text
    assert not start(me).fight.coached
    assert start(me, "first").fight.coached
    me.press(me.get(ring.path), "Call the coach")
    assert 'id="coach"' in me.get(ring.path).text


def test_a_roll_that_waits_for_the_coach_is_made_when_it_is_sent_away(me):
    ring = start(me, "first")
    ring.tap("move", offer="strike", pace="roll-by-roll")
    assert ring.fight.pending
    ring.tap("coach")
    assert not ring.fight.pending


def test_a_double_tap_starts_one_fight(me):
    assert start(me, ticket="t").path == start(me, ticket="t").path


def test_the_kitchen_table_is_set_out_and_has_real_dice(me):
    page = me.get("/play/first/table")
    assert "6 dice A ruler 2 toys" in words(page)
    assert "You 6 inches 15 cm Wobbles" in words(page)
    ring = Ringside(me, me.press(page, "Ready!").location)
    assert ring.fight.real_dice
    assert "Move your toy next to Wobbles. It can go 7 inches." in ring.words


def test_ones_own_latest_monster_is_the_hero_unless_it_is_in_the_bin(me):
    ref = me.add(GAME.blank("Rex"))
    assert "Rex Change" in words(me.get("/play"))
    start(me, monster=ref)
    me.post(f"/monsters/{ref}/delete")
    assert "Cinderchomp Change" in words(me.get("/play"))


@pytest.mark.parametrize("rung", ["first", "jungle"])
@pytest.mark.parametrize("scores", [(10, 10, 10, 10), (0, 0, 1, 0)])
def test_any_build_with_some_life_can_start(me, rung, scores):
    attributes = dict(zip(("strength", "reflexes", "health", "mind"), scores, strict=True))
    odd = GAME.document.read({"system": GAME.key, "name": "Odd", "attributes": attributes})
    assert 'id="coach"' in me.get(start(me, rung, me.add(odd)).path).text


@pytest.mark.parametrize("path", ["/play", "/play/first", "/play/first/table", "/play/monsters"])
def test_a_monster_of_another_game_is_refused_with_the_cure(me, path):
    castaway = game_named("the-island").starters[0].key
    response = me.get(f"{path}?monster=the-island.{castaway}")
    assert response.status_code == 400
    assert "Pick one of Monster Island." in words(response)


@pytest.mark.pdf
def test_a_win_earns_a_certificate(me):
    [page] = PdfReader(BytesIO(prize(follow(start(me))).data)).pages
    text = " ".join(page.extract_text().split())
    assert all(each in text for each in ("JUNGLE STOMPER", "Thumpus", "For beating Nibbleweed!"))
