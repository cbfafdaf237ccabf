"""The functions that mark words, and the mistakes that are easy to make with them."""

import ast
import json
import pickle
import subprocess
import sys

import pytest
from jinja2 import Environment
from markupsafe import escape

from translating.extraction import ROOT
from webapp.i18n import _, cache_per_language, language, lazy, ngettext, speaking, templates
from webapp.i18n.formats import ago, joined, listed, number
from webapp.i18n.languages import ENGLISH, language_for
from webapp.workers.pool import Pool

SPANISH = language_for("es")
HOUR, DAY = 3_600, 86_400


@pytest.mark.parametrize(
    ("tag", "code"), [("es", "es"), ("es-MX", "es"), (" ES_ar", "es"), ("en-US", "en")]
)
def test_a_region_speaks_its_language(tag, code):
    assert language_for(tag).code == code


@pytest.mark.parametrize("tag", ["", "*", "esperanto", "../es"])
def test_other_tags_name_no_language(tag):
    assert language_for(tag) is None


def test_a_language_lasts_for_its_block():
    with speaking(SPANISH):
        assert _("Notes") == "Notas"
        assert _("") == ""
    assert _("Notes") == "Notes"


def test_a_value_is_never_read_as_a_placeholder():
    assert _("row {number}", number="{0.__class__}") == "row {0.__class__}"


def test_a_count_picks_the_form_and_is_written_as_the_language_writes_it():
    def won(count):
        return ngettext("It won {count} fight.", "It won {count} fights.", count)

    assert [won(1), won(12_000)] == ["It won 1 fight.", "It won 12,000 fights."]
    with speaking(SPANISH):
        assert [won(1), won(12_000)] == ["Ganó 1 pelea.", "Ganó 12.000 peleas."]


def test_lazy_words_are_shown_translated_but_kept_in_english():
    with speaking(SPANISH):
        words = pickle.loads(pickle.dumps(lazy("row {number}", number=4)))
        assert {str(words), f"{words}", escape(words), joined([words])} == {"fila 4"}
        assert words == "row 4"
        assert json.dumps(words) == '"row 4"'
    assert str(words) == "row 4"


def test_a_template_s_filters_translate_lazy_words():
    templates.install(environment := Environment(autoescape=True))
    template = environment.from_string("{{ word | upper }} {{ (word | string)[3:] }}")
    with speaking(SPANISH):
        assert template.render(word=lazy("Notes")) == "NOTAS as"


def test_a_cache_keeps_each_language_apart():
    calls = []

    @cache_per_language()
    def notes():
        calls.append(language())
        return _("Notes")

    with speaking(SPANISH):
        assert notes() == notes() == "Notas"
    assert notes() == "Notes"
    assert calls == [SPANISH, ENGLISH]


@pytest.mark.parametrize(
    ("seconds", "english", "spanish"),
    [
        (59, "just now", "ahora mismo"),
        (119, "1 minute ago", "hace 1 minuto"),
        (DAY - 1, "23 hours ago", "hace 23 horas"),
        (10 * DAY + HOUR, "10 days ago", "hace 10 días"),
    ],
)
def test_time_is_rounded_down(seconds, english, spanish):
    assert ago(seconds) == english
    with speaking(SPANISH):
        assert ago(seconds) == spanish


def test_lists_and_numbers():
    assert (listed("abc"), listed("ab", "or"), number(1.5, 1)) == ("a, b and c", "a or b", "1.5")
    with speaking(SPANISH):
        assert (listed("abc"), listed("ab", "or"), number(1.5, 1)) == ("a, b y c", "a o b", "1,5")
        assert (listed(["Rex", "Igor"]), listed(["fuego", "hielo"])) == (
            "Rex e Igor",
            "fuego y hielo",
        )
        assert listed([7, 8], "or") == "7 u 8"


@pytest.mark.process
def test_a_worker_speaks_the_language_of_whoever_asks():
    pool = Pool(size=1)
    try:
        with speaking(SPANISH):
            assert pool.run(_, "Notes") == "Notas"
        assert pool.run(_, "Notes") == "Notes"
    finally:
        pool.close()


@pytest.mark.slow
def test_no_function_both_calls_gettext_and_throws_a_value_away_under_its_name():
    def uses(function):
        names = (each for each in ast.walk(function) if isinstance(each, ast.Name))
        return {type(each.ctx) for each in names if each.id == "_"}

    assert not [
        f"{path.relative_to(ROOT)}: {each.name}"
        for path in ROOT.glob("webapp/**/*.py")
        for each in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(each, ast.FunctionDef) and uses(each) >= {ast.Load, ast.Store}
    ]


_IMPORT_EVERYTHING = """
import importlib, pkgutil, webapp
from webapp.i18n import speaking
from webapp.i18n.languages import Language

class Telltale(Language):
    def gettext(self, *message):
        raise SystemExit(f"{each.name} translates {message} as it is imported")
    pgettext = ngettext = gettext

with speaking(Telltale("es")):
    for each in pkgutil.walk_packages(webapp.__path__, "webapp."):
        if not each.name.endswith(("__main__", "migrations.env")):
            importlib.import_module(each.name)
"""


@pytest.mark.process
def test_no_module_takes_on_the_language_of_the_request_that_first_needs_it():
    done = subprocess.run(
        [sys.executable, "-c", _IMPORT_EVERYTHING], capture_output=True, text=True, cwd=ROOT
    )
    assert (done.returncode, done.stderr) == (0, "")
