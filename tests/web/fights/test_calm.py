"""What the tracker shows a child, and what it leaves out."""

import re

import pytest

from tests.sites import Person, words
from tests.web.clubs import ClubNight, at
from tests.web.fights.ringside import start
from webapp.art.icons import icon_for
from webapp.core.fight.moves import Move
from webapp.core.fight.ring import Ring
from webapp.games.registry import all_games, game_named

SET_OUT = "set out your figures"
WILL_APPEAR = "Your moves will appear here"


def lines_in(page, place):
    return set(re.findall(rf'<li id="{place}-([\d-]+)"', page))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_move_and_condition_has_a_picture_and_keeps_its_figures_back(game):
    ring = Ring(game, [each.monster for each in game.starters[:3]], 1, None)
    step = ring.start({})
    for turn in range(25):
        view = ring.view(step)
        conditions = [each for fighter in view.fighters for each in fighter.conditions]
        assert [each.key for each in (*view.offers, *conditions) if not icon_for(each.key)] == []
        shown = [getattr(each.odds, "aside", each.odds) for each in view.offers]
        assert [each for each in shown if re.search(r"%|times? in \d", each)] == []
        if view.ending:
            break
        usual = [each for each in view.offers if not (each.why_not or each.rare)]
        step = ring.play(step, Move(usual[turn % len(usual)].key))


def test_odds_are_a_word_with_the_figures_behind_it(me):
    duel = start(me, dice="real")
    duel.roll("6", "1")
    # 3d6 + 5 against Evade 16 hits 3 times in 8 from 6 inches, and then nearly always hurts.
    shown = me.get(f"{duel.path}/odds?offer=blast&q-inches=6").json["html"]
    assert '<span class="likelihood marks-2">Unlikely</span>' in shown
    assert '<span class="exact">hits 3 times in 8' in shown


def test_the_story_takes_up_where_the_news_leaves_off(me):
    fight = start(me)
    opening = lines_in(me.get(fight.path).text, "news")
    assert opening
    assert not lines_in(me.get(fight.path).text, "story")
    fight.move("end")
    page = me.get(fight.path).text
    assert lines_in(page, "story") == opening
    assert lines_in(me.get(f"{fight.path}/story").text, "story") == opening | lines_in(page, "news")


def test_only_the_start_of_a_fight_with_no_map_asks_for_figures(me):
    fight = start(me, dice="real")
    assert f"{SET_OUT}, far apart. Gloopgullet, roll 1 die! Who goes first?" in fight.words
    fight.roll("1", "6")
    assert SET_OUT in fight.words
    fight.move("end")
    assert SET_OUT not in fight.words
    assert SET_OUT not in start(me, dice="real", **{"q-map": "volcano"}).words


def test_moves_are_promised_only_to_a_player_who_will_have_some(shared_app):
    club = ClubNight(shared_app)
    children = [club.child(name) for name in ("Mia", "Sam", "Zoe")]
    fight = club.fight(*(club.builds(child, "Rex") for child in children))
    waiting = [seat for seat in range(3) if WILL_APPEAR in at(fight, children[seat]).words]
    assert len(waiting) == 2
    fight.move("set-gone", seat=waiting[0], value="yes")
    assert WILL_APPEAR not in at(fight, children[waiting[0]]).words


def test_a_player_in_a_game_masters_fight_is_told_whose_the_moves_are(shared_app):
    host = Person(shared_app)
    child = host.invite(table := host.start_table("gss"))
    foe = child.add(game_named("gss").starters[0].monster, table)
    page = child.get(start(host, foe, table=table).path)
    assert "The game master makes the moves here." in words(page)
    assert WILL_APPEAR not in words(page)
    assert re.search(r"<button[^>]* hidden>Undo<", page.text)


@pytest.mark.parametrize("answers", [{}, {"q-map": "volcano"}], ids=["bare", "map"])
def test_each_phone_has_its_own_language_whoever_asked_first(me, answers):
    fight = start(me, **answers)

    def piece(language):
        return me.get(f"{fight.path}?seen=0", headers={"Accept-Language": language}).text

    for order in (("es", "en"), ("en", "es")):
        fight.move("end")
        pages = {language: piece(language) for language in order}
        for english, spanish in (("Undo", "Deshacer"), (">Life<", ">Vida<"), ("Turn ", "Turno ")):
            assert (english in pages["en"], spanish in pages["en"]) == (True, False)
            assert (english in pages["es"], spanish in pages["es"]) == (False, True)
