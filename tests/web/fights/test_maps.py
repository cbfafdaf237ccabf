"""A fight on a map, with JavaScript off."""

import json
import re

import pytest

from tests.monsters import island_monster
from tests.sites import words
from tests.web.clubs import ClubNight, at
from tests.web.fights.ringside import APE, SNAIL, start
from webapp.core.fight.tracker import Tracker
from webapp.storage.fights import line_up_of

VOLCANO = {"q-map": "volcano"}


def page_of(fight):
    return fight.person.get(fight.path).text


def acting(fight):
    stored = fight.fight
    db = fight.person.app.extensions["database"]
    return Tracker(stored, line_up_of(db, stored.id)).view.acting


def places_in(page):
    found = re.findall(r'data-seat="(\d+)" data-at="(\w+)"', page)
    return {int(seat): place for seat, place in found}


def beats_in(page):
    return json.loads(re.search("data-show='(.*?)'", page)[1])["beats"]


def lit(page, way="go-walking"):
    """Each place that a way of moving offers, with its own words and those of its group."""
    form = page.partition(f'name="offer" value="{way}"')[2].partition("</form>")[0]
    return {
        place: f"{label} {warning}".strip()
        for warning, group in re.findall(r'role="group"[^>]* aria-label="(.*?)">(.*?)</div>', form)
        for place, label in re.findall(r'value=(\w+) aria-label="(.*?)"', group)
    }


@pytest.fixture
def apes(me):
    """The one whose go it is stands at I2, three inches from its twin, who is beside the lava."""
    fight = start(me, APE, APE, **VOLCANO)
    fight.seat = acting(fight)
    for seat, place in ((fight.seat, "A1"), (1 - fight.seat, "I5"), (fight.seat, "I2")):
        assert fight.move("set-place", seat=seat, value=place).status_code == 303
    return fight


def test_a_fight_has_no_map_unless_one_is_chosen(me):
    line_up = me.get(f"/fights?monster={SNAIL}&monster={APE}").text
    assert re.findall(r'name="q-map" value="(\w*)"[^>]* checked', line_up) == [""]
    assert '<details id="maps" class="fold" data-solo' in line_up
    page = page_of(start(me))
    assert "map.js" not in page
    assert places_in(page) == {}


def test_a_bad_island_number_is_shown_beside_its_box(me):
    form = {"monster": [SNAIL, APE], "q-map": "new", "q-map-seed": "lots"}
    response = me.post("/fights", form)
    assert response.status_code == 422
    assert '<details id="maps" class="fold" open' in response.text
    assert 'value="lots" aria-invalid' in response.text


def test_places_say_how_far_the_foe_is_and_what_the_danger_is(apes):
    places = lit(page_of(apes))
    assert re.fullmatch(r"I4\. Next to Thumpus( 2)?\.", places["I4"])
    assert re.match(r"I7\. Lava\. 2 inches from Thumpus( 2)?\. Lava!", places["I7"])
    assert places["I15"].endswith("It takes your whole go.")
    assert "I5" not in places
    assert "Next to" in next(iter(places.values()))


def test_a_move_is_shown_on_the_map_and_can_be_undone(apes):
    assert apes.move("go-walking", to="I4").status_code == 303
    page = page_of(apes)
    assert places_in(page)[apes.seat] == "I4"
    (beat,) = beats_in(page)
    # The middle of the picture is I9, and the picture is 17.2 inches wide.
    assert beat["path"] == [[round(50 - n * 100 / 17.2, 2), 50] for n in (7, 6, 5)]
    assert (beat["act"], beat["seat"]) == ("walk", apes.seat)
    apes.tap("undo")
    assert places_in(page_of(apes))[apes.seat] == "I2"


@pytest.mark.parametrize("place", ["", "I5", "Z99", "<b>"])
def test_a_place_that_cannot_be_reached_is_refused_in_words(apes, place):
    response = apes.move("go-walking", to=place)
    assert response.status_code == 422
    assert re.search(r'role="alert">[^<]*(Pick|Tap)', response.text)
    assert places_in(response.text)[apes.seat] == "I2"


def test_tapping_a_foe_offers_only_the_attacks_that_reach(apes):
    assert '<button class="offer" name="offer" value="strike">' in page_of(apes)
    apes.move("set-place", seat=1 - apes.seat, value="I16")
    assert 'name="offer" value="strike">' not in page_of(apes)
    assert "is 14 inches away" in apes.words


def test_with_real_dice_a_figure_moves_before_its_burn_is_rolled(apes):
    apes.tap("dice", dice="real")
    apes.move("go-walking", to="I6")
    page = page_of(apes)
    assert apes.fight.pending
    assert places_in(page)[apes.seat] == "I6"
    walk = beats_in(page)[0]
    apes.tap("roll", screen="rest")
    assert beats_in(page_of(apes))[0] == walk  # by its number, a page knows that it has shown it


def test_the_page_is_ready_for_a_map_that_waits_for_the_first_dice(me):
    page = page_of(start(me, dice="real", **VOLCANO))
    assert '<section id="map" hidden>' in page
    assert "map-show.js" in page


def test_a_name_stays_text_on_the_map(me):
    name = "<i>'\"&{x}"
    rude = me.add(island_monster((6, 5, 6, 2), name=name))
    fight = start(me, rude, rude, **VOLCANO)
    fight.move("go-walking", to=next(iter(lit(page_of(fight)))))
    page = page_of(fight)
    assert "<i>'" not in page
    assert name in beats_in(page)[0]["say"]


def test_only_the_mover_gets_places_and_only_the_host_puts_figures_anywhere(shared_app):
    club = ClubNight(shared_app)
    children = [club.child(name) for name in ("Mia", "Sam")]
    ids = [club.builds(child, name) for child, name in zip(children, ("Rex", "Blob"), strict=True)]
    host = start(club.host, *ids, **VOLCANO)
    seat = acting(host)
    mover, waiter = at(host, children[seat]), at(host, children[1 - seat])
    assert lit(page_of(mover))
    assert not lit(page_of(waiter))
    assert places_in(page_of(waiter)) == places_in(page_of(mover))
    assert mover.person.get(f"{host.path}/place/0").status_code == 403
    assert mover.move("set-place", seat=0, value="I9").status_code == 403
    assert host.person.get(f"{host.path}/place/0").text.count("<input type=radio") == 217 - 2
    assert host.person.get(f"{host.path}/place/2").status_code == 404
    host.move("set-place", seat=0, value="A1")
    assert "The host puts Rex on A1." in waiter.words
    room = host.person.get(f"/tables/{host.fight.table_id}/room").text
    assert places_in(room)[0] == "A1"
    assert "say" in beats_in(room)[0]
    host.person.post(f"/tables/{host.fight.table_id}/controls", {"approval": "yes"})
    room = host.person.get(f"/tables/{host.fight.table_id}/room").text
    assert [beat.get("say") for beat in beats_in(room)] == [None]


def test_pictures_are_kept_by_the_browser_and_an_unknown_one_is_not_found(me):
    for path in ("monster-island/new-7/picture", "pieces/tree", "pieces/fire", "places.css"):
        assert me.get(f"/maps/{path}").cache_control.max_age > 0
    for path in ("monster-island/atlantis/mat", "gss/volcano/picture", "x/y/preview", "pieces/x"):
        assert me.get(f"/maps/{path}").status_code == 404
    assert "Pick one of volcano" in words(me.get("/maps/monster-island/atlantis/picture"))


def test_the_print_page_offers_each_drawn_island_with_the_chosen_paper(me):
    page = me.get("/print?layout=battlefield&paper=a4&ink=lines").text
    assert "/maps/monster-island/volcano/mat?paper=a4&amp;ink=lines" in page
    assert "/mat?" not in me.get("/print?layout=sheet").text
    assert "/mat?" not in me.get("/print?layout=battlefield&game=gss").text
