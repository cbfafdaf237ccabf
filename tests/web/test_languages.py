"""Which language each answer is in, and that no cache mixes two."""

import json
import re

import pytest
from werkzeug.exceptions import default_exceptions

from tests.forms import form_fields, forms_to
from tests.monsters import island_monster
from tests.sites import Person, make_app, words
from tests.web.clubs import ClubNight
from webapp.i18n.languages import languages
from webapp.storage.tables import get_table
from webapp.web.errors import http_error

SPANISH = {"Accept-Language": "es-MX,es;q=0.9,en;q=0.8"}
CHOICES = f"Use one of these: {', '.join(languages())}."


def in_spanish(person):
    person.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = SPANISH["Accept-Language"]
    return person


def pick(person, page, code):
    ((address, fields),) = forms_to(page.text, "/language")
    return person.client.post(address, data=fields | {"speak": code})


def language_of(response):
    declared = response.headers["Content-Language"]
    assert f'<html lang="{declared}">' in response.text
    return declared


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("es", "es"),
        ("tlh,es-AR;q=0.9,en;q=0.8", "es"),
        ("es;q=0,tlh", "en"),
        (";;", "en"),
    ],
)
def test_a_page_follows_the_browser_and_says_so(me, header, code):
    page = me.get("/tables", headers={"Accept-Language": header})
    assert language_of(page) == code
    assert {"Accept-Language", "Cookie"} <= set(page.vary)


def test_static_files_and_pictures_are_kept_for_every_language(me):
    for path in ("/static/css/site/base.css", "/looks.svg"):
        with me.get(path, headers=SPANISH) as response:
            assert response.status_code == 200
            assert "Accept-Language" not in response.vary
            assert "Content-Language" not in response.headers


@pytest.mark.parametrize("path", ["/monsters?q=%C3%B1+x&bin=1", "/no/such/page"])
def test_a_choice_outranks_the_browser_and_leads_back_to_the_same_page(me, path):
    answer = pick(me, me.get(path), "es")
    assert me.get(answer.location).request.url == me.get(path).request.url
    page = me.get(path, headers={"Accept-Language": "en"})
    assert language_of(page) == "es"
    pick(me, page, "en")
    assert language_of(me.get(path, headers=SPANISH)) == "en"


def test_a_forms_answer_that_has_no_address_leads_back_to_the_form(shared_app):
    me = Person(shared_app)
    page = me.post("/tables/join", {"code": "no"}, headers={"Referer": "http://localhost/tables"})
    assert pick(me, page, "es").location == "/tables"


@pytest.mark.parametrize(
    "back", ["", "https://else.example/", "//else.example", "/\\else.example", "/\t/else.example"]
)
def test_the_picker_never_leads_to_another_site(me, back):
    assert me.post("/language", {"speak": "es"}, query_string={"back": back}).location == "/"


def test_an_unknown_language_or_another_sites_form_changes_nothing(me):
    assert CHOICES in words(me.post("/language", {"speak": "xx"}))
    assert me.client.post("/language", data={"speak": "es"}).status_code == 400
    assert language_of(me.get("/")) == "en"


def test_two_sites_on_one_computer_each_keep_their_own_choice(me, app, tmp_path):
    pick(me, me.get("/"), "es")
    other = make_app(tmp_path / "other")
    assert language_of(me.visiting(other).get("/")) == "en"
    pick(me, me.get("/"), "en")
    assert language_of(me.visiting(app).get("/")) == "es"
    other.extensions["database"].close()


def test_without_a_script_the_wizard_and_an_import_keep_what_was_typed(me):
    page = me.get(f"/monsters/{me.add(island_monster())}/build/concept", follow_redirects=True)
    assert re.search(r'<button name="speak"[^>]* form="wizard"', page.text)
    fields = form_fields(page, "wizard") | {"name": "Zog", "speak": "es"}
    after = me.client.post(page.request.path, data=fields, follow_redirects=True)
    assert (language_of(after), after.request.path) == ("es", page.request.path)
    assert form_fields(after, "wizard")["name"] == ["Zog"]

    review = me.post("/import", {"pasted": "Zog\nStrength 8", "speak": "en"})
    assert language_of(review) == "en"
    assert "Strength 8" in form_fields(review, "import")["text-0"][0]
    empty = me.post("/import", {"speak": "es"})
    assert (empty.status_code, language_of(empty)) == (200, "es")


def test_each_phone_at_a_table_reads_its_own_language(shared_app):
    club = ClubNight(shared_app)
    ann, beto = club.child("Ann"), in_spanish(club.child("Beto"))
    club.builds(ann, "Rex")
    for _round in range(2):  # the second is answered from the caches
        for path in (club.path, f"{club.path}?seen=old"):
            assert re.search("1 monster at the table.*Life", words(ann.get(path)))
            assert re.search("1 monstruo en la mesa.*Vida", words(beto.get(path)))
    follow = re.search(r'data-follow="([^"]*seen=\w+)"', beto.get(club.path).text)[1]
    assert (idle := beto.get(follow)).status_code == 204
    assert "Content-Language" not in idle.headers


def test_an_open_page_is_sent_pieces_in_its_own_language_after_another_tab_has_chosen(me):
    path = f"/tables/{me.start_table()}?seen=old"
    pick(me, me.get("/"), "es")
    assert "0 monsters" in words(me.get(path, headers={"Stompsheet-Language": "en"}))
    assert "0 monstruos" in words(me.get(path))


def test_a_shared_tablet_takes_on_the_language_of_whoever_has_it(shared_app):
    club = ClubNight(shared_app)
    tablet = club.child("Ann")
    club.child("Beto", tablet)
    pick(tablet, tablet.get(club.path), "es")
    assert language_of(tablet.get(club.path)) == "es"
    for name, code in (("Ann", "en"), ("Beto", "es"), ("Ann", "en")):
        tablet.post(f"{club.page_of(name)}/switch")
        assert language_of(tablet.get(club.path)) == code
    tablet.post("/tables/join", {"code": club.pass_of("Beto")})
    assert "¡Hola de nuevo, Beto!" in words(tablet.get(club.path))


def test_the_usual_name_of_a_table_is_stored_in_english_and_read_in_any_language(shared_app):
    host = in_spanish(Person(shared_app))
    (offered,) = form_fields(host.get("/tables"))["name"]
    table_id = host.start_table(name=offered)
    assert offered == "Noche de juego"
    assert get_table(shared_app.extensions["database"], table_id).name == "Game night"
    host.press(host.get(f"/tables/{table_id}/settings"), "Guardar")
    assert "Noche de juego" in words(host.get(f"/tables/{table_id}"))
    assert "Game night" in words(host.invite(table_id).get(f"/tables/{table_id}"))


def test_names_that_wait_for_approval_are_numbers_in_each_readers_language(shared_app):
    club = ClubNight(shared_app)
    club.set(approval="yes")
    beto = club.child("Beto", in_spanish(club.host.invite(club.id)))
    monster_id = club.builds(beto, "Secreto")
    assert club.saved(monster_id).written.player == "Player 1"
    assert re.search(r"Monster \d{3} .* Player 1", club.seen_by(club.host.invite(club.id)))
    other = in_spanish(club.host.invite(club.id))
    assert re.search(r"Monstruo \d{3} .* Jugador 1", club.seen_by(other))


@pytest.mark.parametrize("search", ["rayo", "RAY", "cuerpo a cuerpo", "rex rayo", "blast"])
def test_a_monster_is_found_by_its_powers_in_the_readers_language(me, search):
    powers = [{"kind": "blast", "level": 2}, {"kind": "hand-to-hand", "level": 1}]
    in_spanish(me).add(island_monster(name="Rex", powers=powers))
    me.add(island_monster(name="Zog", powers=[]))
    found = words(me.get("/monsters", query_string={"q": search}))
    assert "Rex" in found
    assert "Zog" not in found


def test_the_api_speaks_only_what_lang_asks_for_and_its_keys_never_change(me):
    pick(in_spanish(me), me.get("/"), "es")
    file = json.dumps(island_monster().to_data() | {"pool": 10})
    english, spanish = (me.client.post(f"/api/v1/check{q}", data=file) for q in ("", "?lang=es"))
    assert [each.headers["Content-Language"] for each in (english, spanish)] == ["en", "es"]
    assert english.json[0]["problems"]
    (one,), (other,) = english.json, spanish.json
    for ours, theirs in zip(one["problems"], other["problems"], strict=True):
        assert ours.pop("message") != theirs.pop("message")
    assert one == other


@pytest.mark.parametrize("route", ["check", "print"])
def test_the_api_refuses_an_unknown_language_and_refuses_a_file_in_a_known_one(me, route):
    unknown = me.client.post(f"/api/v1/{route}?lang=xx", data="{}", headers=SPANISH)
    assert (unknown.status_code, unknown.json["field"]) == (400, "lang")
    assert CHOICES in unknown.json["message"]
    english, spanish = (me.client.post(f"/api/v1/{route}{q}", data="") for q in ("", "?lang=es"))
    assert english.json["field"] == spanish.json["field"]
    assert english.json["message"] != spanish.json["message"]


def test_no_library_has_the_last_word_on_an_error(app, me):
    for status, error in default_exceptions.items():
        with app.test_request_context("/"):
            page, *_rest = http_error(error(None) if status == 405 else error())
        assert error.description[:20] not in page, status
    stale = me.client.post("/tables", data={"name": "Club"}, headers=SPANISH)
    assert "se borraron sus cookies" in words(stale)
    assert "CSRF" not in words(stale)


def test_a_roll_and_its_odds_are_worded_and_numbered_in_the_readers_language(me):
    page = me.get("/dice?roll=4d6kh3&odds=3d6", headers=SPANISH)
    assert "(descartado)" in page.text
    assert "(dropped)" not in page.text
    assert "Promedio: 10,5." in words(page)
