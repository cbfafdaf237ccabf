"""Walks every route as every kind of visitor."""

import re

import pytest

from tests.web.access.club import MONSTER, PEOPLE, PLAYER, TABLE
from tests.web.access.routes import ANYONE, REQUESTS, SEES, WATCHES
from webapp.storage.links import Role

every_request = pytest.mark.parametrize("sent", REQUESTS, ids=str)
NAMING_ARGUMENTS = {"monster": "monster", "target": "monster", "table": "table", "fight": "fight"}
POSTS = [each for each in REQUESTS if each.method == "POST"]


@pytest.fixture
def secrets(club):
    """Each secret, with those who may be shown it."""
    return {
        MONSTER: f"{SEES.allowed} watcher",
        TABLE: f"{WATCHES.allowed} editor",  # the wizard says whose house rules apply
        PLAYER: f"{SEES.allowed} watcher",
        "-".join(re.findall("...", club.link(Role.PASS, "member")[3:])): "owner host",
        club.ids["collection"]: "",
        club.link(Role.RECOVER, "collection")[3:]: "owner",
        club.link(Role.VIEW, "monster")[3:]: "owner host",
        club.link(Role.EDIT, "monster")[3:]: "owner host",
        club.link(Role.EDIT, "loose")[3:]: "owner",
        club.link(Role.JOIN, "table")[3:]: WATCHES.allowed,
        club.link(Role.WATCH, "table")[3:]: "host",
        club.link(Role.HOST, "table")[3:]: "host",
    }


def shown(response, secrets):
    headers = [each for each in response.headers if each[0] != "Set-Cookie"]
    answer = f"{headers}{response.data.decode('latin-1')}"
    return [secret for secret in secrets if secret in answer]


def kept_from(person, secrets):
    return [secret for secret, knowers in secrets.items() if person not in knowers.split()]


def test_the_table_knows_every_route(club):
    urls = club.app.url_map.bind("localhost")
    walked = set()
    for each in REQUESTS:
        path = each.path.format(**club.ids).partition("?")[0]
        walked.add((each.method, urls.match(path, each.method, return_rule=True)[0].rule))
    routes = {
        (method, rule.rule)
        for rule in club.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert routes - walked == set(), "Add these to tests/web/access/routes.py."


@every_request
def test_each_person_gets_just_what_is_theirs(club, secrets, sent):
    for person in PEOPLE:
        response = club.send(person, sent.method, sent.path, sent.form)
        assert response.status_code == sent.status_for(person), person
        refused = response.status_code in (403, 404)
        assert shown(response, secrets if refused else kept_from(person, secrets)) == [], person
        if refused or (sent.method == "GET" and "link" not in sent.path):
            assert club.dump() == club.rows, person
        club.reset()


@pytest.mark.parametrize("sent", [each for each in REQUESTS if each.who is not ANYONE], ids=str)
def test_a_stranger_cannot_tell_a_real_id_from_a_made_up_one(club, sent):
    made_up = dict.fromkeys(club.ids, "0123456789abcdef")
    real, fake = (
        club.send("stranger", sent.method, sent.path, sent.form, **ids) for ids in ({}, made_up)
    )
    # The language picker leads back to the address that was asked for, and its token has a time.
    picker = r'/language\?back=[^"]*|"csrf_token" value="[^"]*'
    real_text, fake_text = (re.sub(picker, "", each.text) for each in (real, fake))
    assert (real.status_code, real_text) == (fake.status_code, fake_text)


@pytest.mark.parametrize("sent", [each for each in REQUESTS if each.who is ANYONE], ids=str)
def test_no_argument_opens_a_back_door(club, secrets, sent):
    """Even on a route that the table does not know to read it."""
    theirs = {row for row in club.rows if re.search("|".join(club.ids.values()), row)}
    for name, thing in NAMING_ARGUMENTS.items():
        extra = {name: club.ids[thing]}
        response = club.send("stranger", sent.method, sent.path, sent.form, extra=extra)
        assert shown(response, secrets) == []
        assert theirs <= club.dump()


@every_request
def test_no_other_method_does_anything(club, secrets, sent):
    for method in ("PUT", "PATCH", "DELETE"):
        assert club.send("host", method, sent.path).status_code == 405
    assert shown(club.send("stranger", "OPTIONS", sent.path), secrets) == []
    if sent.method == "GET" and sent.who is not ANYONE:
        assert club.send("stranger", "HEAD", sent.path).status_code == sent.status_for("stranger")
    assert club.dump() == club.rows


@pytest.mark.parametrize("sent", POSTS, ids=str)
def test_whatever_changes_anything_needs_this_browsers_token(club, sent):
    person = (sent.who.allowed or "owner").split()[-1]
    for token in ("", club.people["stranger"].token):
        response = club.send(person, "POST", sent.path, sent.form, token=token)
        assert response.status_code == (200 if sent.path.startswith("/api/") else 400)
        assert club.dump() == club.rows


@pytest.mark.parametrize("sent", POSTS, ids=str)
def test_another_sites_form_cannot_replace_a_visitors_cookie(club, sent):
    """Such a post comes without the cookie, so a new one would lose them all their monsters."""
    headers = {"Origin": "http://elsewhere.example"}
    response = club.app.test_client().post(sent.path.format(**club.ids), headers=headers)
    assert response.status_code == 400
    assert "Set-Cookie" not in response.headers
