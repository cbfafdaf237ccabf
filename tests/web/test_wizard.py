import re
from io import BytesIO

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.art.photos import drawing, photograph, saved
from tests.forms import form_fields
from tests.monsters import island_monster, power
from tests.sites import Person, make_app, stored, words

STEPS = ("concept", "attributes", "powers", "looks", "dossier", "review")
LIVE = {"Live-Update": "1"}


@pytest.fixture
def slug(me, slugmaw):
    return me.add(slugmaw)


def path(monster_id, step):
    return f"/monsters/{monster_id}/build/{step}"


def fill(me, monster_id, step, changes, **options):
    """Open a step, change some fields, and send the whole form."""
    fields = form_fields(me.get(path(monster_id, step)), "wizard")
    return me.post(path(monster_id, step), fields | changes, **options)


def test_sending_each_step_unchanged_changes_nothing(app, me, crowded):
    monster = crowded.changed(mood="grumpy", powers=[*crowded.powers, power("armor", shine=3)])
    monster_id = me.add(monster)
    for step in STEPS:
        assert fill(me, monster_id, step, {}).status_code == 303
        assert stored(app, monster_id) == monster


def test_an_element_is_shown_in_the_readers_language_and_stored_in_english(app, me):
    monster = island_monster((4, 5, 8, 1), power("blast", element="acid"))
    monster_id, spanish = me.add(monster), {"Accept-Language": "es"}
    fields = form_fields(me.get(path(monster_id, "powers"), headers=spanish), "wizard")
    assert fields["powers-0-element"] == ["ácido"]
    me.post(path(monster_id, "powers"), fields, headers=spanish)
    assert stored(app, monster_id) == monster


def test_a_live_update_saves_and_answers_with_pieces(app, me, slug):
    response = fill(me, slug, "attributes", {"do": "more:attributes.health"}, headers=LIVE)
    assert "<html" not in response.text
    assert "1 point over" in words(response)
    assert "Life 45 : Health 9 × 5" in words(response)
    assert stored(app, slug).attributes.health == 9


def test_going_to_another_step_saves_first(app, me, slug):
    response = fill(me, slug, "concept", {"name": "Rex", "origins": [], "go": "dossier"})
    assert response.location == path(slug, "dossier")
    assert (stored(app, slug).name, stored(app, slug).origins) == ("Rex", ())


def test_a_slip_stays_in_its_box_and_the_rest_is_saved(app, me, slug):
    typed = {"attributes-strength": "lots", "attributes-mind": "4", "go": "powers"}
    response = fill(me, slug, "attributes", typed)
    assert response.status_code == 422
    assert form_fields(response, "wizard")["attributes-strength"] == ["lots"]
    assert "not “lots”" in words(response)
    assert stored(app, slug).attributes.scores == {
        "strength": 6, "reflexes": 5, "health": 8, "mind": 4,
    }  # fmt: skip


def test_a_slip_survives_a_button_elsewhere_but_not_its_own(me, slug):
    def strength_after(press):
        typed = {"attributes-strength": "lots", "do": press}
        response = fill(me, slug, "attributes", typed, follow_redirects=True)
        return form_fields(response, "wizard")["attributes-strength"]

    assert strength_after("more:attributes.mind") == ["lots"]
    assert strength_after("more:attributes.strength") == ["7"]


def test_too_long_notes_are_given_back_whole(app, me, slug):
    response = fill(me, slug, "dossier", {"notes": "x" * 10_005, "history": "Kept."})
    assert form_fields(response, "wizard")["notes"] == ["x" * 10_005]
    assert "Take out 5" in words(response)
    assert stored(app, slug).history == "Kept."


def test_powers_are_added_chosen_and_removed(app, me, slug):
    for press in ("add:immunity", "set:powers[3].element=lava", "remove:powers[0]"):
        fill(me, slug, "powers", {"do": press})
    assert [(each.kind, each.element) for each in stored(app, slug).powers] == [
        ("armor", ""), ("regeneration", ""), ("immunity", "lava"),
    ]  # fmt: skip


def test_the_forty_first_power_is_refused_with_the_limit(me):
    monster_id = me.add(island_monster((1, 1, 1, 1), *[power("armor")] * 40))
    assert "40 at the most" in words(fill(me, monster_id, "powers", {"do": "add:blast"}))


def test_a_button_cannot_set_what_the_step_does_not_show(app, me, slug, slugmaw):
    for press in ("set:system=chess", "set:mood=odd", "more:format"):
        fill(me, slug, "concept", {"do": press})
    assert stored(app, slug) == slugmaw


def test_the_later_of_two_tabs_is_told_and_neither_version_is_lost(app, me, slug):
    first, second = (form_fields(me.get(path(slug, "concept")), "wizard") for _ in range(2))
    me.post(path(slug, "concept"), first | {"name": "First"})
    response = me.post(path(slug, "concept"), second | {"name": "Second"}, follow_redirects=True)
    assert "also changed in another tab" in words(response)
    assert stored(app, slug).name == "Second"
    me.post(f"/monsters/{slug}/versions/2")
    assert stored(app, slug).name == "First"
    assert "Second" in words(me.get(f"/monsters/{slug}/versions"))


def test_a_tab_is_not_told_off_for_its_own_saves(me, slug):
    fields = form_fields(me.get(path(slug, "concept")), "wizard")
    for name in ("R", "Re"):
        response = me.post(path(slug, "concept"), fields | {"name": name}, headers=LIVE)
        assert "another tab" not in words(response)


def test_a_form_outlives_a_restart_of_the_server(tmp_path, me, slug):
    fields = form_fields(me.get(path(slug, "concept")), "wizard")
    restarted = make_app(tmp_path)
    client = me.visiting(restarted).client
    assert client.post(path(slug, "concept"), data=fields | {"name": "Rex"}).status_code == 303
    assert stored(restarted, slug).name == "Rex"


def test_with_cookies_cleared_one_tap_sends_the_form_again(app, me, slug):
    fields = form_fields(me.get(path(slug, "concept")), "wizard") | {"name": "Rex"}
    client = Person(app).client
    response = client.post(
        path(slug, "concept"), data=fields, headers={"Origin": "http://localhost"}
    )
    assert (response.status_code, stored(app, slug).name) == (400, "Slugmaw")
    client.post(path(slug, "concept"), data=form_fields(response))
    assert stored(app, slug).name == "Rex"


def test_a_photo_becomes_the_picture_and_can_be_taken_off(app, me, slug):
    photo = (BytesIO(saved(photograph(drawing()))), "mine.png")
    assert me.post(f"/monsters/{slug}/picture", {"photo": photo}).status_code == 303
    assert me.get(f"/monsters/{slug}/picture").mimetype != "image/svg+xml"
    fill(me, slug, "looks", {"do": "remove:picture"})
    assert me.get(f"/monsters/{slug}/picture").mimetype == "image/svg+xml"


def test_next_takes_a_chosen_photo_along(app, me, slug):
    photo = (BytesIO(saved(photograph(drawing()))), "mine.jpg")
    response = fill(me, slug, "looks", {"photo": photo, "go": "dossier"})
    assert (response.location, stored(app, slug).holds_photo) == (path(slug, "dossier"), True)


@pytest.mark.parametrize(("size", "status", "why"), [(5, 422, "PNG"), (21 << 20, 413, "20 MB")])
def test_next_waits_beside_a_photo_that_is_refused(me, slug, size, status, why):
    response = fill(me, slug, "looks", {"photo": (BytesIO(b"x" * size), "a.png"), "go": "dossier"})
    assert response.status_code == status
    assert why in response.text.partition('id="photo-notes"')[2][:400]


def test_an_earlier_version_shows_its_own_picture(me, slug):
    me.post(f"/monsters/{slug}/picture", {"photo": (BytesIO(saved(drawing())), "mine.jpg")})
    fill(me, slug, "looks", {"do": "remove:picture"})
    sources = re.findall(r'src="(/monsters/.*?)"', me.get(f"/monsters/{slug}/versions").text)
    assert [me.get(each).mimetype == "image/svg+xml" for each in sources] == [False, True]


def test_a_file_that_is_no_photo_is_refused_beside_its_field(me, slug):
    response = me.post(f"/monsters/{slug}/picture", {"photo": (BytesIO(b"hello"), "a.png")})
    assert response.status_code == 422
    assert "PNG" in response.text.partition('id="photo-notes"')[2][:400]


NAMES = st.sampled_from(
    "name pool origins attributes-mind powers-0-level powers-0-kind powers-1-action powers-7-kind "
    "powers-99-level looks-body threat notes first_appearance-year revision editor go".split()
)
PRESSES = st.builds(
    "{}:{}".format,
    st.sampled_from(["more", "less", "set", "add", "remove", "invent", "shuffle", "?"]),
    st.sampled_from(
        ["", "pool", "pool=", "powers", "powers[9]", "powers[0].level", "name[0]", "["]
    ),
)


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(STEPS), st.dictionaries(NAMES, st.text(max_size=6)), PRESSES, st.booleans())
def test_no_form_makes_the_wizard_fail(me, slug, step, fields, press, live):
    response = me.post(path(slug, step), fields | {"do": press}, headers=LIVE if live else {})
    assert response.status_code in (200, 303, 404, 422)
