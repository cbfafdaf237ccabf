from xml.etree import ElementTree

from webapp.art.icons import SPRITE, all_icons, icon_for
from webapp.assets import STATIC
from webapp.printing.markup import icon


def test_every_symbol_of_the_sprite_is_read_and_no_key_has_two():
    symbols = ElementTree.parse(STATIC / SPRITE).getroot()
    keys = [key for each in symbols for key in (each.get("id"), *each.get("data-also", "").split())]
    assert sorted(keys) == sorted(all_icons())


def test_a_numbered_key_has_the_picture_of_its_kind():
    assert icon_for("blast-2") == icon_for("blast") != icon_for("strike")


def test_paper_has_the_screens_paths_and_nothing_for_an_unknown_key():
    assert icon_for("lava").paths in icon("lava")
    assert icon("no-such-word") == ""
