import re
from html import unescape
from io import BytesIO

import pytest
from werkzeug.datastructures import MultiDict

from tests.exchange.helpers import pdf
from tests.monsters import CASES
from tests.sites import Person, words
from webapp.core.document import monster_file
from webapp.exchange import limits
from webapp.storage.monsters import find_monsters
from webapp.web.saving import Quota

ROSTER = (
    "Name,Str,Ref,Health,Mind,Powers\nRex,8,5,8,2,Blast 7\nZap,6,6,7,4,Flying 6\nBlob,lots,1,1,1,"
)
REX = "Rex\nStrength 8, Reflexes 5, Health 8, Mind 2\nPowers: Blast 6 (fire), Armor 1"


def upload(person, *files, path="/import", **fields):
    return person.post(path, {"files": [(BytesIO(data), name) for name, data in files], **fields})


def press(person, page, **changes):
    """Send a review page's form as a browser would, with a button or some changes."""
    inputs = r'<input type="hidden" name="(.*?)" value="(.*?)">'
    inputs += r'|name="(keep|update)" value="(\S*)" checked'
    pairs = [(a or c, b or d) for a, b, c, d in re.findall(inputs, page.text)]
    pairs += re.findall(r'<textarea id="\S+" name="(\S+)".*?>\n(.*?)</textarea>', page.text, re.S)
    form = MultiDict((name, unescape(value)) for name, value in pairs).to_dict(flat=False)
    action = unescape(re.search(r'enctype="multipart/form-data" action="(.*?)"', page.text)[1])
    return person.post(action, form | changes, content_type="multipart/form-data")


def choice(page, label):
    return re.search(rf'name="answer" value="(\S+)"[^>]*>[^<]*{label}', page.text)[1]


def saved(app):
    found = find_monsters(app.extensions["database"])
    return sorted(found, key=lambda each: each.monster.name)


def names(app):
    return [each.monster.name for each in saved(app)]


def test_files_are_shown_first_and_saved_after(app, me, slugmaw):
    roster, sheet = (CASES / "club-roster.csv").read_bytes(), monster_file([slugmaw])
    page = upload(me, ("club.csv", roster), ("sheet.pdf", pdf({"monsters.json": sheet})))
    assert "4 monsters are ready" in words(page)
    assert "You are 1 point over" in words(page)
    assert names(app) == []
    assert press(me, page, do="save").location == "/monsters"
    assert names(app) == ["Boltron", "Crèmezaur", "Mudgon", "Slugmaw"]
    assert saved(app)[-1].monster == slugmaw.changed(looks={"body": "snail"})


def test_bad_and_unanswered_rows_are_left_out(app, me):
    page = upload(me, pasted=ROSTER)
    assert "Blob Pasted text, row 4 Attributes, Strength: Use a whole number" in words(page)
    after = me.get(press(me, page, do="save").location)
    assert "We left out 2 things" in words(after)
    assert names(app) == ["Rex"]


def test_an_answer_is_kept_while_the_text_is_mended(app, me):
    page = upload(me, pasted=ROSTER)
    page = press(me, page, answer=choice(page, "6 inches"))
    page = press(me, page, **{"text-0": ROSTER.replace("lots", "9")})
    press(me, page, do="save")
    assert names(app) == ["Blob", "Rex", "Zap"]
    assert saved(app)[-1].monster.powers[0].level == 2


def test_an_answer_lapses_when_its_question_changes(me):
    page = upload(me, pasted=ROSTER)
    page = press(me, page, answer=choice(page, "6 inches"))
    page = press(me, page, **{"text-0": ROSTER.replace("Flying 6", "Leaping 9")})
    assert "1 monster is ready" in words(page)


def test_nothing_is_saved_that_was_not_shown(app, me):
    edited = {"text-0": ROSTER.replace("Rex", "Max")}
    page = press(me, upload(me, pasted=ROSTER), do="save", **edited)
    assert (page.status_code, names(app)) == (422, [])
    press(me, page, do="save")
    assert names(app) == ["Max"]


def test_a_monster_that_is_there_already_starts_unticked(app, me, slugmaw, crowded):
    me.add(slugmaw)
    page = upload(me, ("both.json", monster_file([slugmaw, crowded])))
    assert words(page).count("You already have this one") == 1
    assert "at least one" in words(press(me, page, do="save", keep=[]))
    press(me, page, do="save")
    assert names(app) == [crowded.name, "Slugmaw"]


def test_a_guess_blocks_nothing_and_a_tap_changes_it(app, me):
    page = upload(me, pasted=(CASES / "pasted" / "form-answers.csv").read_text("utf-8"))
    assert "2 monsters are ready" in words(page)
    space = page.text[page.text.index("which is “Space”") :]
    answer = re.search(r'name="answer" value="(\S+)"[^>]*>Alien', space)[1]
    press(me, press(me, page, answer=answer), do="save")
    assert [(each.monster.origins, each.monster.player) for each in saved(app)] == [
        ((), "Player One"),
        (("alien",), "Player Two"),
    ]


def test_a_monster_that_has_changed_is_offered_as_an_update(app, me):
    press(me, upload(me, pasted=REX + "\nNotes: Shy.\nLooks: body crab"), do="save")
    page = upload(me, pasted=REX.replace("Mind 2", "Mind 1").replace("Armor 1", "Armor 2"))
    assert "Mind Was: 2 Now: 1 Powers Was: Armor +1 Now: Armor +2" in words(page)
    for _ in range(2):  # a double tap
        assert press(me, page, do="save").status_code == 303
    (rex,) = saved(app)
    assert (rex.monster.attributes.mind, rex.monster.notes, rex.monster.looks.body) == (
        1,
        "Shy.",
        "crab",
    )
    assert "Bring" in words(me.get(f"/monsters/{rex.id}/versions"))


def test_an_update_may_be_kept_beside_the_first(app, me):
    press(me, upload(me, pasted=REX), do="save")
    assert "You already have this one" in words(upload(me, pasted=REX))
    page = upload(me, pasted=REX.replace("Mind 2", "Mind 1"))
    press(me, page, do="save", second=re.search(r'name="second" value="(\S+)"', page.text)[1])
    assert sorted(each.monster.attributes.mind for each in saved(app)) == [1, 2]


def test_nobody_updates_what_is_not_theirs(shared_app):
    host = Person(shared_app)
    path = f"/import?table={(table := host.start_table())}"
    press(host, upload(host, pasted=f"{REX}\nPlayer: Sam", path=path), do="save")
    changed = REX.replace("Mind 2", "Mind 1")
    assert "Changed since" in words(upload(host, pasted=changed, path=path))
    assert "Changed since" not in words(upload(host, pasted=f"{changed}\nPlayer: Jo", path=path))
    assert "Changed since" not in words(upload(host.invite(table), pasted=changed, path=path))


def test_a_few_are_ticked_out_of_many(app, me):
    page = upload(me, pasted="\n\n".join(REX.replace("Rex", f"Rex the {n}th") for n in range(4, 9)))
    page = press(me, page, do="none")
    assert " checked" not in page.text
    press(me, page, do="save", keep=re.findall(r'name="keep" value="(\S+)"', page.text)[1])
    assert names(app) == ["Rex the 5th"]


def test_a_player_imports_to_a_table_under_its_rules(shared_app, slugmaw):
    host = Person(shared_app)
    table = host.start_table(pool="45")
    player, file = host.invite(table), ("a.json", monster_file([slugmaw]))
    page = upload(player, file, path=f"/import?table={table}")
    assert "15 points left" in words(page)
    assert press(player, page, do="save").location == f"/tables/{table}"
    assert [(each.table_id, each.monster.pool) for each in saved(shared_app)] == [(table, 45)]
    assert upload(Person(shared_app), file, path=f"/import?table={table}").status_code == 404


def test_a_full_table_keeps_the_review(me, monkeypatch):
    monkeypatch.setattr("webapp.web.saving.SEATS", Quota(0, 50))
    page = upload(me, pasted=ROSTER, path=f"/import?table={me.start_table()}")
    page = press(me, page, do="save")
    assert "A table holds" in words(page)
    assert "Rex,8,5,8,2" in page.text


def test_names_stay_text(me, slugmaw):
    name = '</textarea><b>Rex</b> & "Co" {{7*7}}'
    page = upload(me, ("<i>.json", monster_file([slugmaw.changed(name=name)])))
    assert name in words(page)
    assert "<b>" not in page.text
    assert "<i>" not in page.text


def test_a_file_at_the_limit_can_be_carried_and_saved(app, me, slugmaw):
    page = upload(me, ("big.json", monster_file([slugmaw]).ljust(limits.FILE_BYTES)))
    assert press(me, page, do="save").status_code == 303
    assert names(app) == ["Slugmaw"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Choose a file"),
        ({"pasted": "hello there"}, "can't find a monster"),
        ({"name-0": "a", "data-0": "é!", "pasted": "hello there"}, "damaged on its way"),
        ({"files": [(BytesIO(b""), "a.txt")]}, "This is empty"),
        ({"files": [(BytesIO(b"{}"), "a") for _ in range(201)]}, "200 at a time"),
        ({"files": [(BytesIO(b"{}" * 600), "a") for _ in range(2)]}, "1,000 at a time"),
    ],
)
def test_what_cannot_be_read_says_why_and_keeps_the_text(me, fields, message):
    page = me.post("/import", fields)
    assert page.status_code in (200, 422)
    assert message in words(page)
    assert fields.get("pasted", "") in page.text
