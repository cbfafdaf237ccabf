import json
import re
import subprocess
import sys
from base64 import b64decode
from contextlib import closing

import pytest

from tests import pdfs
from tests.sites import Person, words
from webapp.web import workers
from webapp.web.pages import printing
from webapp.web.pages.printing import can_print
from webapp.workers.pool import Pool

SNAIL = "monster=monster-island.snail"


def ticked(response, name):
    return re.findall(rf'name="{name}" value="([^"]*)" checked', response.text)


def news(response):
    return [json.loads(line) for line in response.text.splitlines()]


def test_a_link_gives_the_record_sheet_at_once(me, slugmaw):
    response = me.get(f"/print.pdf?monster={me.add(slugmaw)}&paper=a4")
    (page,) = pdfs.pages(response.data)
    assert round(page.width) == 595
    assert "Acid Spit" in pdfs.text(response.data)
    assert "Slugmaw - Record sheet.pdf" in response.headers["Content-Disposition"]


def test_with_no_monster_the_sheet_is_blank_and_figures_are_refused(me):
    assert "Blank sheet" in me.get("/print.pdf").headers["Content-Disposition"]
    refused = me.get("/print.pdf?layout=figures&size=large")
    assert refused.status_code == 400
    assert "Choose at least one monster" in words(refused)
    assert ticked(refused, "size") == ["large"]


def test_a_table_starts_with_the_pack_and_is_told_what_is_amiss(me, slugmaw):
    table = me.start_table(pool="25")
    me.add(slugmaw.changed(name="<b>Rex</b>"), table)
    page = me.get(f"/print?table={table}")
    assert ticked(page, "layout") == ["pack"]
    assert {"sheet", "figures", "mat", "rules"} < set(ticked(page, "parts"))
    assert "<b>Rex</b> breaks the rules" in words(page)


def test_the_visitors_monsters_are_offered_and_unfair_pools_noticed(me, slugmaw, crowded):
    me.add(slugmaw)
    big = me.add(crowded)
    page = me.get(f"/print?monster={big}&{SNAIL}")
    assert ticked(page, "monster") == [big, "monster-island.snail"]
    assert "Slugmaw" in words(page)
    assert "built with 30 and 100 points" in words(page)


@pytest.mark.parametrize(
    ("language", "paper"),
    [
        ("en-US,en", "letter"),
        ("en-GB", "a4"),
        ("pl", "a4"),
        ("", "letter"),
        ("es-ES,es;q=0.9,en-US;q=0.5", "a4"),
        ("es,es-MX;q=0.9", "letter"),
        ("es-419,es;q=0.9", "letter"),
        ("es-AR,es-419;q=0.9", "a4"),
        ("de,en-US;q=0.7", "a4"),
        ("zh-Hant-CA", "letter"),
    ],
)
def test_the_paper_is_guessed_from_the_country(me, language, paper):
    assert ticked(me.get("/print", headers={"Accept-Language": language}), "paper") == [paper]


def test_the_paper_is_remembered(me):
    me.get("/print?paper=a4")
    assert ticked(me.get("/print"), "paper") == ["a4"]
    assert round(pdfs.pages(me.get(f"/print.pdf?{SNAIL}").data)[0].width) == 595


def test_only_a_part_that_was_offered_can_have_been_unticked(me):
    offered = "roster,sheet,half,figures,card,rules,ruler,terrain,scenery,markers"
    page = me.get(f"/print?{SNAIL}&layout=pack&offered={offered}&parts=card")
    assert ticked(page, "parts") == ["card", "mat"]
    empty = me.get(f"/print.pdf?{SNAIL}&layout=pack&offered={offered},mat")
    assert (empty.status_code, "The pack is empty" in words(empty)) == (400, True)


@pytest.mark.parametrize("path", ["/print", "/print.pdf", "/print/pages"])
@pytest.mark.parametrize(
    ("bad", "said"),
    [("copies=99", "from 1 to 12"), ("layout=figurs", "Did you mean"), ("parts=x", "don't know")],
)
def test_a_bad_choice_is_explained_and_the_rest_are_kept(me, path, bad, said):
    page = me.get(f"{path}?{SNAIL}&ink=lines&{bad}")
    assert page.status_code == 400
    assert said in words(page)
    assert ticked(page, "ink") == ["lines"]


@pytest.mark.parametrize("path", ["", ".pdf", "/preview", "/pages", "/progress"])
def test_a_stranger_can_print_neither_a_monster_nor_a_table(shared_app, slugmaw, path):
    host, stranger = Person(shared_app), Person(shared_app)
    table = host.start_table(pool="30")
    for query in (f"monster={host.add(slugmaw, table)}", f"table={table}"):
        assert stranger.get(f"/print{path}?{query}").status_code == 404


def test_progress_is_streamed_and_ends_with_the_pdf(me):
    *steps, last = news(me.get(f"/print/progress?{SNAIL}&layout=pack&parts=card,roster"))
    assert [step["done"] for step in steps] == sorted(step["done"] for step in steps)
    assert steps[-1] == {"done": 2, "total": 2}
    assert len(pdfs.pages(b64decode(last["pdf"]))) == 2


def test_when_the_pool_is_full_people_are_told_to_wait(me, monkeypatch):
    monkeypatch.setattr(workers, "_POOL", Pool(jobs=1))
    with workers.pool().job():
        page = me.get(f"/print.pdf?{SNAIL}&layout=card")
        (line,) = news(me.get(f"/print/progress?{SNAIL}"))
    assert (page.status_code, ticked(page, "layout")) == (503, ["card"])
    assert "Wait a moment" in words(page)
    assert "Wait a moment" in line["message"]


def test_a_letter_that_no_font_has_is_warned_of_before_and_after_printing(me, slugmaw):
    unprintable = me.add(slugmaw.changed(name="Rex \U0001fafe"))
    assert "Install the free font" in words(me.get(f"/print?monster={unprintable}"))
    assert "Install the free font" not in words(me.get(f"/print?{SNAIL}"))
    me.get(f"/print.pdf?monster={unprintable}&layout=roster")
    assert "Install the free font" in words(me.get("/"))


def test_the_preview_shows_the_first_monsters_and_says_so(me):
    assert "About 1 page." in words(me.get(f"/print/preview?{SNAIL}&layout=card"))
    assert "first 8 of your 9" in words(me.get(f"/print/preview?layout=card{f'&{SNAIL}' * 9}"))


def test_without_an_engine_there_is_the_cure_and_the_pages_for_the_browser(me, monkeypatch):
    monkeypatch.setattr(printing, "can_print", lambda: False)
    page = me.get(f"/print.pdf?{SNAIL}", follow_redirects=True)
    assert "brew install pango" in words(page)
    assert ticked(page, "layout") == ["sheet"]
    assert 'action="/print/pages"' in page.text
    assert "Toughness" in words(me.get(f"/print/pages?{SNAIL}&layout=card"))


@pytest.mark.parametrize("lacking", [["weasyprint"], ["weasyprint", "plutoprint"]])
def test_a_worker_finds_out_if_any_engine_is_left(lacking, tmp_path, monkeypatch):
    for name in lacking:
        (tmp_path / f"{name}.py").write_text("raise OSError('cannot load library')")
    monkeypatch.syspath_prepend(tmp_path)
    with closing(Pool(size=1)) as pool:
        monkeypatch.setattr(workers, "_POOL", pool)
        assert can_print.__wrapped__() is ("plutoprint" not in lacking)


def test_the_server_prints_without_loading_an_engine_itself(tmp_path):
    code = (
        "import sys, pathlib; from tests.sites import *;"
        "pdf = Person(make_app(pathlib.Path(sys.argv[1]))).get(sys.argv[2]).data;"
        "print(pdf[:4], {'weasyprint', 'plutoprint', 'pypdf'} & sys.modules.keys())"
    )
    command = [sys.executable, "-c", code, tmp_path, f"/print.pdf?{SNAIL}&layout=card"]
    assert subprocess.check_output(command, text=True).strip() == "b'%PDF' set()"
