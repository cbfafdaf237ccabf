"""The lesson, the ladder's foes and the coach, played through the tracker."""

from dataclasses import replace

import pytest

from webapp.core.fight.ladder import FOE, HERO, has_won, is_fair
from webapp.core.fight.moves import Move
from webapp.core.fight.tracker import Fight, Tracker
from webapp.games.monster_island import GAME
from webapp.games.monster_island.rules.islands import ISLANDS
from webapp.games.monster_island.solo import LADDER

LESSON, FIRST, LAST = LADDER.lesson, LADDER.rungs[0], LADDER.rungs[-1]
STARTERS = {each.key: each.monster for each in GAME.starters}
LIZARD = STARTERS["fire-lizard"]  # Reflexes 5, a Strike of 4 dice and a Blast of 6


def begun(rung, hero=LIZARD, seed=1, *, on_map=True, losses=0):
    bout = LADDER.bout(rung, hero, on_map=on_map, losses=losses)
    blank = Fight("", GAME, "", None, "", 2, seed, not on_map, rung=rung.key, coached=True)
    return Tracker(LADDER.begin(blank, hero, bout), (hero, bout.foe))


def seat(tracker, number):
    return tracker.last.state["seats"][number]


def follow(tracker, roll=""):
    """Do just as the coach says, once. Return what it said."""
    advice = LADDER.advice_in(tracker)
    if tracker.fight.pending:
        tracker.roll(roll)
    else:
        (tracker.play_roll_by_roll if advice.leads else tracker.play)(advice.move)
    return advice


def follow_to_the_end(tracker):
    said = []
    while tracker.fight.running:
        said.append(follow(tracker))
    return said


def lose(tracker):
    while tracker.fight.running:
        offers = {each.key for each in tracker.view.offers if not each.why_not}
        tracker.play(Move("take-hit" if "take-hit" in offers else "end"))
    return tracker


def test_each_rung_has_an_island_of_its_own():
    assert sorted(each.land for each in LADDER.rungs) == sorted(ISLANDS)


@pytest.mark.parametrize("rung", [LESSON, *LADDER.rungs], ids=lambda each: each.key)
def test_even_the_dullest_hero_moves_first_and_unhurt(rung):
    snail = STARTERS["snail"]  # Mind 1, Life 40
    for seed in range(3):
        tracker = begun(rung, snail, seed)
        assert (tracker.view.acting, tracker.view.waiting) == (HERO, (FOE,))
        assert (tracker.last.number, seat(tracker, HERO)["life"]) == (0, 40)


@pytest.mark.parametrize("on_map", [True, False])
@pytest.mark.parametrize("key", STARTERS)
def test_any_starter_wins_the_lesson_and_is_never_helpless(key, on_map):
    tracker = begun(LESSON, STARTERS[key], on_map=on_map)
    follow_to_the_end(tracker)
    assert has_won(tracker)
    for each in tracker.fight.played:
        me = each.step.state["seats"][HERO]
        assert (me["dazed_through"], me["held_by"], me["trap"], me["down"]) == (-1, None, 0, False)


@pytest.mark.parametrize("seed", range(4))
def test_the_lesson_on_the_map_brings_in_one_idea_at_a_time(seed):
    ideas = [each.idea for each in follow_to_the_end(begun(LESSON, seed=seed)) if each]
    opening = ["You are Cinderchomp", "Attack!", "Do you hit?", "A hit! Now damage", "A new turn"]
    assert ideas[:7] == [*opening, "Your power", "Do you hit?"]
    assert ideas.count("You choose") == 1


@pytest.mark.parametrize(("rolled", "hits"), [("5", False), ("6", True)])
def test_the_coach_names_the_very_number_that_hits(rolled, hits):
    tracker = begun(LESSON, on_map=False)
    follow(tracker), follow(tracker)
    # Evade 11, less Reflexes 5.
    assert follow(tracker, rolled).words == "Roll 3 dice. You need 6 or more."
    assert (tracker.fight.pending.need.why.key == "damage") == hits


def test_a_miss_is_tried_again_before_the_blast():
    tracker = begun(LESSON, on_map=False)
    follow(tracker), follow(tracker), follow(tracker, "3"), follow(tracker, "6")
    assert LADDER.advice_in(tracker).words == "Not a scratch yet. Try again!"


def test_an_undo_takes_an_idea_back():
    tracker = begun(LESSON)
    first = follow(tracker)
    tracker.undo()
    assert LADDER.advice_in(tracker) == first


def test_a_monster_with_no_blast_is_not_told_of_one():
    said = follow_to_the_end(begun(LESSON, STARTERS["ape"]))
    assert not any("Blast" in each.words for each in said if each)


def test_pausing_for_each_roll_changes_no_die():
    slow, quick = begun(LESSON), begun(LESSON)
    follow_to_the_end(slow)
    while quick.fight.running:
        quick.play(LADDER.advice_in(quick).move)
    assert slow.last.state == quick.last.state
    assert not slow.fight.real_dice


def test_the_table_needs_as_many_dice_as_the_biggest_roll():
    assert (LADDER.kit(LIZARD).dice, LADDER.kit(STARTERS["ape"]).dice) == (6, 5)
    assert LADDER.kit(STARTERS["slime"]).inches == 5  # its Move


@pytest.mark.parametrize("key", STARTERS)
def test_every_suggested_move_is_allowed(key):
    number = list(STARTERS).index(key)
    tracker = begun(LADDER.rungs[number % len(LADDER.rungs)], STARTERS[key], number)
    assert all(each.words and each.label for each in follow_to_the_end(tracker))
    assert tracker.view.ending


def test_losses_earn_a_power_up_that_stops_growing():
    lives = [seat(begun(LAST, losses=losses), HERO)["life"] for losses in (0, 1, 5, 50)]
    assert lives == [40, 45, 65, 65]


def test_a_coach_who_is_sent_away_says_nothing():
    tracker = begun(FIRST)
    tracker.use_coach(False)
    assert LADDER.advice_in(tracker) is None


def test_overruling_or_playing_the_foe_is_not_fair():
    tracker = begun(FIRST)
    assert is_fair(tracker.fight)
    assert not is_fair(replace(tracker.fight, computer=frozenset()))
    tracker.play(Move.set_gauge(FOE, "life", 0))
    assert has_won(tracker)
    assert not is_fair(tracker.fight)


def test_a_tip_is_drawn_from_the_fight():
    assert "Your Blast was ready" in LADDER.tip(lose(begun(FIRST)))
    assert "You hardly attacked" in LADDER.tip(lose(begun(FIRST, STARTERS["mantis"])))
