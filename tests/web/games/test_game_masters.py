"""The game master's side of Into the Odd, GSS and The Island, through the pages."""

import pytest

from tests.gss import STARTERS
from tests.sites import Person, make_app, words
from tests.titans import BEAM, LIZARD
from tests.web.fights.ringside import Ringside, start
from webapp.games.registry import game_named

CASTAWAYS = {each.key: each.monster for each in game_named("the-island").starters}


@pytest.fixture
def me(tmp_path):
    return Person(make_app(tmp_path))


def table_of(app, game, *monsters):
    """A host, and a named child for each monster."""
    host = Person(app)
    host.table, children = host.start_table(game), []
    for name, monster in zip(("Mia", "Leo"), monsters, strict=False):
        children.append(child := host.invite(host.table))
        child.post(f"/tables/{host.table}/me", {"name": name, "then": "stay"})
        child.monster = child.add(monster, host.table)
    return host, *children


@pytest.mark.parametrize(
    ("refs", "sides", "title"),
    [
        ("gss.beast gss.giant", {}, "Bramble Tusker & Toll Bridge Ogre"),
        (
            "gss.beast gss.giant gss.chimera",
            {1: "heroes"},
            "Bramble Tusker & Squabbler vs Toll Bridge Ogre",
        ),
        (
            "the-island.miner the-island.python the-island.stowaway",
            {},
            "Dusty Fuse & Pipsqueak vs Long Lullaby",
        ),
        ("the-island.miner the-island.stowaway", {0: "camp", 1: "camp"}, "Dusty Fuse vs Pipsqueak"),
    ],
)
def test_a_title_sets_only_foes_against_each_other(me, refs, sides, title):
    answers = {f"q-side-{seat}": side for seat, side in sides.items()}
    assert start(me, *refs.split(), **answers).fight.title == title


@pytest.mark.parametrize(
    ("query", "is_encounter"),
    [
        ("monster=gss.beast", True),
        ("game=gss", True),
        ("monster=gss.beast&monster=the-island.miner", False),
    ],
)
def test_the_print_page_calls_the_encounter_page_by_its_name(me, query, is_encounter):
    page = words(me.get(f"/print?{query}"))
    assert ("Encounter page" in page, "Roster" in page) == (is_encounter, not is_encounter)


def test_the_tracker_shows_each_line(me):
    assert "Bramble Tusker: T2 beast; HP 28, Def 10, Soak 2" in start(me, "gss.beast").words


def test_a_character_is_moved_by_the_players_on_its_side_and_by_nobody_else(shared_app):
    host, mia, leo = table_of(shared_app, "odd-titans", BEAM, LIZARD)
    fight = start(host, mia.monster, leo.monster)
    assert Ringside(mia, fight.path).move("character").status_code == 403
    fight.move("character", creature="Ada", side="0")
    assert Ringside(leo, fight.path).move("wait").status_code == 403
    assert Ringside(mia, fight.path).move("wait").status_code == 303
    assert "Ada's go!" in Ringside(host, fight.tap("rematch").location).words


@pytest.mark.parametrize(
    ("villain", "party", "sides"),
    [
        (STARTERS["giant"], [STARTERS["beast"]], ["monsters", "heroes"]),
        (
            CASTAWAYS["smuggler"],
            [CASTAWAYS["miner"], CASTAWAYS["python"]],
            ["wild", "camp", "camp"],
        ),
    ],
)
def test_the_players_join_an_encounter_on_their_own_side(shared_app, villain, party, sides):
    host, *_ = table_of(shared_app, villain.system, *party)
    host.post("/encounters", {"monster": host.add(villain.changed(npc=True), host.table)})
    started = host.press(host.get(f"/tables/{host.table}/game-master"), "Start")
    seats = Ringside(host, started.location).fight.played[-1].step.state["seats"]
    assert [each["side"] for each in seats] == sides


@pytest.mark.parametrize(
    "refs",
    [
        ("odd-titans.heavy-mecha", "odd-titans.mantis-monster"),
        ("the-island.miner", "the-island.python"),
    ],
)
def test_the_computer_plays_a_fight_to_its_end(me, refs):
    fight = start(me, *refs, computer=["0", "1"])
    for _ in range(100):
        if fight.fight.running:
            assert fight.tap("computer").status_code == 303
    assert not fight.fight.running
