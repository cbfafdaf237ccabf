import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from translating.catalogues import faults_in, save, update
from translating.extraction import extracted, sources
from translating.pseudo import made_up, unmarked_words
from webapp.i18n.languages import CATALOGUE, LOCALES


@pytest.mark.slow
@pytest.mark.parametrize("folder", sorted(each.name for each in LOCALES.iterdir()))
def test_a_catalogue_translates_every_message_and_no_other(folder):
    """If this fails, run `make messages`, and translate what it lists."""
    with (LOCALES / folder / CATALOGUE).open("rb") as file:
        assert list(faults_in(read_po(file), extracted(sources()))) == []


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


def test_the_made_up_language_is_marked_and_longer():
    english = "Build a giant monster in five minutes. We do the sums, and print all that you need."
    assert unmarked_words(made_up(english) + " but not this") == {"but", "not", "this"}
    assert 1.38 < len(made_up(english)) / len(english) < 1.45
    assert "{name}" in made_up("Hello, {name}")
    assert '<a href="%(url)s">' in made_up('See <a href="%(url)s">it</a>')
