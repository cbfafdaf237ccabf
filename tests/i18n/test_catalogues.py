import re
import shutil

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from translating.__main__ import MOST_LISTED, main
from translating.catalogues import faults_in, save, update
from translating.extraction import extracted, sources
from translating.pseudo import made_up, unmarked_words
from webapp.i18n.languages import CATALOGUE, LOCALES, Language


@pytest.mark.slow
@pytest.mark.parametrize("folder", sorted(each.name for each in LOCALES.iterdir()))
def test_a_catalogue_translates_every_message_and_no_other(folder):
    """If this fails, run `make messages`, and translate what it lists."""
    with (LOCALES / folder / CATALOGUE).open("rb") as file:
        assert list(faults_in(read_po(file), extracted(sources()))) == []


@pytest.mark.slow
def test_a_new_language_starts_clean_and_a_second_run_changes_nothing(tmp_path, capsys):
    shutil.copytree(LOCALES / "es", tmp_path / "es")
    assert main(["pt-br"], tmp_path) == 1
    assert capsys.readouterr().out.count("\n") <= 2 * (MOST_LISTED + 1)
    written = {path: path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.po")}
    assert len(written) == 2
    for text in written.values():
        assert not re.search("FULL NAME|@|VERSION|YEAR|fuzzy", text.partition("\n\n#:")[0])
    new = Language("pt-BR", tmp_path / "pt_BR" / CATALOGUE)
    assert new.gettext("Undo") == "Undo"
    assert new.ngettext("{count} table", "{count} tables", 2) == "{count} tables"
    main(["pt_BR"], tmp_path)
    assert {path: path.read_text(encoding="utf-8") for path in written} == written


@pytest.mark.parametrize("code", ["xx", "French", "../fr", ""])
def test_an_unknown_language_gets_no_catalogue(code, tmp_path):
    assert main([code], tmp_path) == 2
    assert not list(tmp_path.iterdir())


def catalogue_of(messages, place="webapp/any.py"):
    catalogue = Catalog(locale="es", fuzzy=False)
    for english, translation in messages.items():
        catalogue.add(english, translation, [(place, 0)])
    return catalogue


@pytest.mark.parametrize(
    ("place", "english", "translation", "fault"),
    [
        ("a.py", "Hello", "", "Not translated"),
        ("a.py", "Hello, {name}", "Hola, {nombre}", "The placeholders"),
        ("a.py", "Hello, {name}", "Hola", "The placeholders"),
        ("a.py", "Hello, {name}", "Hola, {name} }", "A brace"),
        ("a.py", ("{count} die", "{count} dice"), ("{count} dado", ""), "Not translated"),
        ("a.py", ("{count} die", "{count} dice"), ("{count} dado", "dados"), "The placeholders"),
        ("a.html", "Hello, %(name)s", "Hola, %(name)d", "The placeholders"),
        ("a.html", "<b>Hello</b>", "<b>Hola", "The HTML tags"),
        ("a.html", "Hello", 'Di "hola"', "In a template"),
        ("a.html", "All", "100 %", "In a template"),
    ],
)
def test_a_wrong_translation_is_found(place, english, translation, fault):
    catalogue = catalogue_of({english: translation}, place)
    (found,) = faults_in(catalogue, catalogue)
    assert found.startswith(fault)


def test_a_changed_message_is_stale_until_somebody_has_looked_at_it(tmp_path):
    path, wanted = tmp_path / "messages.po", catalogue_of({"Roll the dice now": ""})
    old = catalogue_of({"Roll the dice": "Tira los dados"})
    assert [each.partition(":")[0] for each in faults_in(old, wanted)] == [
        "Not translated",
        "No longer used",
    ]
    save(old, path)
    assert list(faults_in(update(path, wanted), wanted)) == ["Marked as fuzzy: 'Roll the dice now'"]


def test_a_new_message_never_borrows_from_one_that_is_still_in_use(tmp_path):
    path, wanted = tmp_path / "messages.po", catalogue_of({"Make one": "", "Take one": ""})
    save(catalogue_of({"Make one": "Crea uno"}), path)
    assert list(faults_in(update(path, wanted), wanted)) == ["Not translated: 'Take one'"]


def test_the_made_up_language_is_marked_and_longer():
    english = "Build a giant monster in five minutes. We do the sums, and print all that you need."
    assert unmarked_words(made_up(english) + " but not this") == {"but", "not", "this"}
    assert 1.38 < len(made_up(english)) / len(english) < 1.45
    assert "{name}" in made_up("Hello, {name}")
    assert '<a href="%(url)s">' in made_up('See <a href="%(url)s">it</a>')
