"""Who may do what in a table's fight, and what the story says of it."""

import pytest

from tests.sites import words
from tests.web.clubs import ClubNight, at
from tests.web.fights.ringside import APE, start
from webapp.core.fight.tracker import Tracker
from webapp.games.registry import game_named
from webapp.storage.fights import line_up_of


class Duel:
    """Mia's Rex against Sam's Blob, with Zoe watching. It is the `mover`'s go."""

    def __init__(self, app):
        self.club = club = ClubNight(app)
        mia, sam, zoe = map(club.child, ("Mia", "Sam", "Zoe"))
        self.ids = [club.builds(mia, "Rex"), club.builds(sam, "Blob"), club.builds(zoe, "Gnash")]
        self.host = club.fight(*self.ids[:2])
        fight = self.host.fight
        self.seat = Tracker(fight, line_up_of(club.db, fight.id)).view.acting
        phones = [at(self.host, each) for each in (mia, sam, zoe)]
        self.mover, self.waiter, self.watcher = phones[self.seat], phones[1 - self.seat], phones[2]
        self.name = ("Mia", "Sam")[self.seat]


@pytest.fixture
def duel(shared_app):
    return Duel(shared_app)


def test_a_player_moves_only_their_own_monster(duel):
    assert "It isn’t your go yet" in duel.waiter.words
    assert f"Player: {duel.name} You are watching this fight" in duel.watcher.words
    assert 'data-offer="end"' not in duel.waiter.person.get(duel.host.path).text
    assert duel.waiter.move("end").status_code == duel.watcher.move("end").status_code == 403
    assert duel.mover.move("end").status_code == 303
    assert f"Played by: {duel.name}" in duel.watcher.words
    assert duel.host.move("end").status_code == 303
    assert "Played by: The host" in duel.watcher.words


def test_only_the_host_overrules_and_the_story_says_so(duel):
    for phone in (duel.mover, duel.watcher):
        assert "set-gauge" not in phone.person.get(duel.host.path).text
        assert phone.set_life(0, 0).status_code == 403
        assert phone.move("set-gone", seat=1, value="yes").status_code == 403
    duel.host.set_life(0, 3)
    duel.host.move("set-side", seat=1, value="red")
    assert "The host sets Rex's Life to 3." in duel.watcher.words
    assert "The host puts Blob with: Red team." in duel.watcher.words


def test_the_host_can_open_up_each_rule_alone(duel):
    seen = duel.watcher.revision
    duel.club.set(anyone_moves="yes")
    assert duel.watcher.person.get(f"{duel.host.path}?seen={seen}").status_code == 200
    assert duel.watcher.move("end").status_code == 303
    assert duel.watcher.set_life(0, 3).status_code == 403
    duel.club.set(anyone_moves="no", anyone_overrules="yes")
    assert duel.watcher.move("end").status_code == 403
    duel.watcher.set_life(0, 3)
    assert "Zoe sets Rex's Life to 3." in duel.host.words


def test_a_player_undoes_only_their_own_tap(duel):
    duel.mover.move("end")
    assert duel.waiter.tap("undo").status_code == 403
    assert duel.mover.tap("undo").status_code == 303
    duel.host.set_life(0, 3)
    assert duel.mover.tap("undo").status_code == 403


def test_one_who_watches_changes_nothing(duel):
    taps = {"dice": {"dice": "real"}, "player": {"seat": 0, "by": "computer"}, "rematch": {}}
    for deed, fields in (taps | {"computer": {}, "roll": {"screen": "rest"}}).items():
        assert duel.watcher.tap(deed, **fields).status_code == 403, deed


def test_only_its_player_leaves_a_monster_to_the_computer(duel):
    assert duel.waiter.tap("player", seat=duel.seat, by="computer").status_code == 403
    assert duel.mover.tap("player", seat=duel.seat, by="computer").status_code == 303
    assert "back from the computer" in duel.mover.words
    line_up = {"monster": duel.ids[1:], "computer": "0", "anyway": "1"}
    assert duel.watcher.person.post("/fights", line_up).status_code == 422
    page = duel.watcher.person.get(f"/fights?monster={duel.ids[1]}&monster={duel.ids[2]}").text
    assert ("Computer plays Blob" in page, "Computer plays Gnash" in page) == (False, True)


def test_nobody_walks_in_on_other_players_but_the_host_may_bring_them(duel):
    path, late = f"{duel.host.path}/join", {"monster": duel.ids[2], "seat": "2"}
    assert "Add a latecomer" not in duel.watcher.words + duel.mover.words
    assert "Ask the host" in words(duel.watcher.person.post(path, late))
    assert duel.club.host.post(path, late).status_code == 303
    assert duel.watcher.tap("player", seat=2, by="computer").status_code == 303


def test_a_player_sends_for_help_only_in_a_fight_that_is_all_their_own(duel):
    zoe, help_ = duel.watcher.person, {"monster": APE, "seat": "2"}
    against_sam, alone = (
        start(zoe, *duel.ids[1:], anyway="1"),
        start(zoe, duel.ids[2], APE, anyway="1"),
    )
    assert zoe.post(f"{against_sam.path}/join", help_).status_code == 422
    assert zoe.post(f"{alone.path}/join", help_ | {"monster": duel.ids[0]}).status_code == 422
    assert zoe.post(f"{alone.path}/join", help_).status_code == 303


def test_a_player_cannot_switch_to_dice_of_their_own_in_the_hosts_fight(duel):
    assert "Use real dice" not in duel.mover.words
    assert duel.mover.tap("dice", dice="real").status_code == 403
    assert duel.host.tap("dice", dice="real").status_code == 303
    theirs = start(duel.watcher.person, *duel.ids[1:], anyway="1")
    assert theirs.tap("dice", dice="real").status_code == 303


def test_the_story_counts_undos_by_whoever_made_them_under_their_present_name(duel):
    for _ in range(2):
        duel.mover.move("end")
        duel.mover.tap("undo")
    duel.mover.move("end")
    duel.waiter.move("end")
    duel.waiter.tap("undo")
    duel.host.tap("undo")
    duel.club.host.post(duel.club.page_of(duel.name), {"name": "Kim"})
    story = words(duel.watcher.person.get(f"{duel.host.path}/story"))
    other = ("Sam", "Mia")[duel.seat]
    told = f"Kim takes back 2 moves. {other} takes back a move. The host takes back a move."
    assert told in story


def test_a_parent_and_one_child_undo_without_a_word(shared_app):
    club = ClubNight(shared_app)
    child = club.host.invite(club.id)
    fight = start(child, club.builds(child, "Rex"), APE)
    fight.move("end")
    assert fight.tap("undo").status_code == 303
    assert "takes back" not in fight.words


def test_while_words_need_approval_only_the_host_types_them_into_a_fight(shared_app):
    club = ClubNight(shared_app)
    mia = club.child("Mia")
    fight = start(mia, mia.add(game_named("gss").starters[0].monster, club.id))
    club.set(approval="yes")
    refused = fight.move("party", name1="Poopface")
    assert (refused.status_code, "only the host types" in words(refused)) == (422, True)
    assert fight.move("party", name1="").status_code == 303
    assert at(fight, club.host).move("party", name1="Wren").status_code == 303
    assert fight.move("party", name1="Wren", soak1=2).status_code == 303


def test_real_dice_are_typed_by_whoever_rolls_them(duel):
    again = duel.club.fight(*duel.ids[:2], dice="real", anyway="1")
    mia, sam = (duel.mover, duel.waiter)[:: -1 if duel.seat else 1]
    owner, other = (mia, sam) if again.fight.pending.need.who == "Rex" else (sam, mia)
    assert at(again, other.person).tap("roll", screen="one").status_code == 403
    assert at(again, owner.person).tap("roll", screen="one").status_code == 303


def test_children_on_one_tablet_play_without_switching_each_in_their_own_name(shared_app):
    club = ClubNight(shared_app)
    rex = club.builds(tablet := club.child("Mia"), "Rex")
    fight = at(club.fight(rex, club.builds(club.child("Sam", tablet), "Blob")), tablet)
    assert [fight.move("end").status_code for _ in range(2)] == [303, 303]
    assert {each.step.move.doer for each in fight.fight.played[1:]} == {"Mia", "Sam"}


def test_whoever_starts_a_fight_moves_its_starters(shared_app):
    club = ClubNight(shared_app)
    guest = club.host.invite(club.id)
    fight = start(guest, club.builds(guest, "Rex"), APE)
    assert [fight.move("end").status_code for _ in range(2)] == [303, 303]
    assert "Played by" not in fight.words


def test_a_player_who_is_losing_cannot_delete_the_fight_that_they_started(duel):
    theirs = start(duel.watcher.person, *duel.ids[1:], anyway="1")
    assert duel.watcher.person.post(f"{theirs.path}/delete").status_code == 403
    assert duel.club.host.post(f"{theirs.path}/delete").status_code == 303


def test_a_game_masters_offers_are_the_hosts_in_any_game(shared_app):
    club = ClubNight(shared_app)
    mia, starters = club.child("Mia"), game_named("odd-titans").starters
    fight = club.fight(*(mia.add(each.monster, club.id) for each in starters[:2]))
    assert ("Stop the fight" in fight.words, "Stop the fight" in at(fight, mia).words) == (1, 0)
    assert (at(fight, mia).move("stop").status_code, fight.move("stop").status_code) == (403, 303)
