"""What a screen reader finds in a PDF: its structure, and the language of each part."""

import re

import pytest

from tests import pdfs
from webapp.i18n.languages import ENGLISH, language_named
from webapp.printing.engines import Engine
from webapp.printing.job import Job
from webapp.printing.options import PrintOptions

pytestmark = pytest.mark.pdf


def mixed(monster, layout, engine):
    pytest.importorskip(engine)
    monsters = [monster.changed(name=name) for name in ("Ann", "Bea", "Cal")]
    languages = [ENGLISH, language_named("es"), ENGLISH]
    return Job.of(monsters, PrintOptions(layout=layout), languages).pdf(engine=engine).pdf


def elements(element):
    yield element
    for child in (each.get_object() for each in element["/K"]):
        if isinstance(child, dict) and "/S" in child:
            yield from elements(child)


def test_each_sheet_has_its_language_and_its_name_as_the_first_heading(slugmaw):
    pdf = mixed(slugmaw, "sheet", Engine.WEASYPRINT)
    root = pdfs.reader(pdf).root_object
    assert (root["/Lang"], root["/MarkInfo"]["/Marked"]) == ("en", True)
    names = []
    for page in pdfs.pages(pdf):
        (section,) = page.structure_tree[0]["children"]
        parts = {each["type"]: each for each in reversed(section["children"])}
        name = "".join(each["text"] for each in page.chars if each["mcid"] in parts["H1"]["mcids"])
        names.append((section["lang"], name, parts["Figure"]["alt_text"], "Table" in parts))
    assert names == [
        ("en", "Ann", "A picture of Ann", True),
        ("es", "Bea", "Imagen de Bea", True),
        ("en", "Cal", "A picture of Cal", True),
    ]


def test_the_tags_of_half_pages_point_into_their_own_halves_and_back(slugmaw):
    tree = pdfs.reader(mixed(slugmaw, "half", Engine.WEASYPRINT)).root_object["/StructTreeRoot"]
    numbers = tree["/ParentTree"]["/Nums"]
    owners, halves = dict(zip(numbers[::2], numbers[1::2], strict=True)), {}
    for element in elements(tree["/K"]):
        for mark in (each for each in element["/K"] if isinstance(each, dict)):
            key = mark["/Stm"]["/StructParents"]
            halves.setdefault(key, re.findall(rb"/MCID (\d+)", mark["/Stm"].get_data()))
            assert b"%d" % mark["/MCID"] in halves[key]
            assert owners[key][mark["/MCID"]] == element.indirect_reference
    assert len(halves) == 3


def test_plutoprint_has_no_tags_but_marks_a_page_in_another_language(slugmaw):
    reader = pdfs.reader(mixed(slugmaw, "sheet", Engine.PLUTOPRINT))
    assert "/MarkInfo" not in reader.root_object
    marked = [b"/Lang (es)" in page.get_contents().get_data() for page in reader.pages]
    assert (reader.root_object["/Lang"], marked) == ("en", [False, True, False])
