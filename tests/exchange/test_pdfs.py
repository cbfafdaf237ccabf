"""PDFs without our monster file: books, rewritten sheets, and blank sheets that were typed in."""

from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter
from weasyprint import HTML

from tests.exchange.helpers import findings, notes, pdf, read, refusal
from tests.monsters import island_monster, power
from webapp.exchange import limits
from webapp.games.registry import all_games, game_named
from webapp.i18n import speaking
from webapp.i18n.languages import language_named
from webapp.printing.job import Job, print_pdf
from webapp.printing.options import PrintOptions

REX = island_monster((8, 5, 8, 2), power("blast", 6, element="fire"), power("swimming"), name="Rex")
STORY = "Nobody has counted its extraordinarily uncomfortable teeth, and nobody is volunteering. "
BOOK = """<html lang=en><style>
  @page {{ size: A6; margin: 12mm; @top-center {{ content: "Bumper Annual"; font-size: 7pt }}
           @bottom-center {{ content: counter(page); font-size: 7pt }} }}
  body {{ font: 8pt serif; hyphens: auto; columns: 2 }} p {{ margin: 0 }} h2 {{ font-size: 11pt }}
</style><h1>Chapter 3</h1><p>Give a monster Strength, Reflexes, Health and Mind.</p>{}"""
ENTRY = """<h2>{}</h2><p>{}</p><p><b>Attributes:</b> Strength 8, Reflexes 5, Health 8, Mind 2</p>
  <p><b>Powers:</b> Blast 6 (fire), Swimming 1</p>"""


def rewritten(content, password=None, typed=None):
    """The pages of a PDF in a new one, as other programs make it."""
    writer, file = PdfWriter(), BytesIO()
    writer.append(PdfReader(BytesIO(content)))
    if typed:
        boxes = list(PdfReader(BytesIO(content)).get_fields())
        values = {}
        for label, text in typed:
            values[next(b for b in boxes if b.startswith(f"{label} #") and b not in values)] = text
        writer.update_page_form_field_values(None, values)
    if password is not None:
        writer.encrypt(password, "owner")
    writer.write(file)
    return file.getvalue()


def blank(system, layout="sheet"):
    options = PrintOptions.read({"layout": layout, "fillable": True})
    return Job.blank(game_named(system), options).pdf().pdf


@pytest.fixture(scope="module")
def book():
    entries = (
        ENTRY.format(f"Rex the {n}", STORY * 3) for n in ("First", "Second", "Third", "Last")
    )
    return HTML(string=BOOK.format("".join(entries) * 2)).write_pdf()


def test_a_book_in_two_columns_with_running_heads(book):
    whole, *found = findings(book)
    names = ["Rex the First", "Rex the Second", "Rex the Third", "Rex the Last"] * 2
    story = (STORY * 3).strip()
    assert [each.monster for each in found] == [REX.changed(name=n, notes=story) for n in names]
    assert found[0].place == "page 1" != found[-1].place
    assert "Bumper Annual" in whole.notes[0]
    assert "Chapter 3" in whole.notes[1]


def test_a_book_that_opens_without_a_password_is_read_and_a_locked_one_is_not(book):
    assert read(rewritten(book, password="")) == read(book)
    assert "locked with a password" in str(refusal(rewritten(book, password="secret")))


def test_the_limit_on_pages(book, monkeypatch):
    monkeypatch.setattr(limits, "PDF_PAGES", 1)
    assert "over 1 pages" in str(refusal(book))


def test_a_pdf_with_no_monster_says_why():
    assert "only pictures" in str(refusal(pdf({})))
    assert "can't find a monster" in str(refusal(HTML(string="Dear parents").write_pdf()))
    assert "is blank" in str(refusal(blank("monster-island")))


@pytest.mark.parametrize("layout", ["sheet", "half"])
def test_our_own_sheets_without_their_monster_file(layout, engine):
    monsters = [
        game.starters[at].monster.changed(player="Sam") for game in all_games() for at in (0, 1)
    ]
    content = rewritten(print_pdf(monsters, PrintOptions.read({"layout": layout})).pdf)
    assert read(content) == [each.changed(looks={}) for each in monsters]
    assert "has lost its monster file" in notes(content)[0]


@pytest.mark.parametrize("layout", ["sheet", "half"])
def test_a_spanish_sheet_with_its_monster_file_and_without(layout, engine):
    with speaking(language_named("es")):
        starters = {each.key: each.monster for each in game_named("monster-island").starters}
        monsters = [starters[key].changed(player="Ana") for key in ("snail", "slime", "squid")]
        content = print_pdf(monsters, PrintOptions.read({"layout": layout})).pdf
    assert read(content) == monsters
    assert read(rewritten(content)) == [each.changed(looks={}) for each in monsters]


@pytest.mark.parametrize("key", ["gss", "odd-titans", "the-island"])
def test_every_spanish_starter_fits_half_a_page_and_is_read_back(key):
    with speaking(language_named("es")):
        monsters = [each.monster.changed(player="Ana") for each in game_named(key).starters]
        content = print_pdf(monsters, PrintOptions.read({"layout": "half"})).pdf
    assert len(PdfReader(BytesIO(content)).pages) == (len(monsters) + 1) // 2
    assert read(rewritten(content)) == [each.changed(looks={}) for each in monsters]


def test_a_half_sheet_under_the_end_of_a_continued_one_is_read(engine):
    spirit, horde, boss = (each.monster for each in game_named("gss").starters[10:13])
    monsters = [spirit, horde.changed(notes=(STORY * 9).strip()), boss]
    content = print_pdf(monsters, PrintOptions.read({"layout": "half"})).pdf
    assert read(rewritten(content)) == [each.changed(looks={}) for each in monsters]


@pytest.mark.parametrize("key", ["undead-horde", "orc-horde"])
def test_notes_that_go_overleaf_are_read_whole_and_once(key, engine):
    horde = next(each.monster for each in game_named("gss").starters if each.key == key)
    monster = horde.changed(looks={}, notes="\n".join([STORY + "Not one."] * 2 + ["Run!"] * 20))
    content = print_pdf([monster], PrintOptions.read({"layout": "half"})).pdf
    (found,) = read(rewritten(content))
    assert found.notes.split() == monster.notes.split()


def test_notes_that_just_fill_a_half_sheet_start_no_empty_one(monkeypatch):
    monkeypatch.setenv("STOMPSHEET_PDF_ENGINE", "plutoprint")
    horde = next(each.monster for each in game_named("gss").starters if each.key == "undead-horde")
    options = PrintOptions.read({"layout": "half", "paper": "letter"})
    content = print_pdf([horde.changed(notes=STORY * 3)], options).pdf
    text = PdfReader(BytesIO(content)).pages[0].extract_text()
    assert (text.count("volunteering"), text.count("continued")) == (3, 0)


def test_of_a_pack_only_the_sheets_are_read_and_cards_alone_are_refused():
    pack, cards = (
        rewritten(print_pdf([REX], PrintOptions.read({"layout": each})).pdf)
        for each in ("pack", "card")
    )
    assert read(pack) == [REX]
    assert "with no record sheet" in notes(pack)[0]
    assert "shows only part of each monster" in str(refusal(cards))


def test_a_sheet_that_runs_over_its_page(crowded):
    (monster,) = read(rewritten(print_pdf([crowded], PrintOptions()).pdf))
    assert (monster.name, set(monster.powers)) == (crowded.name, set(crowded.powers))
    assert "".join(monster.notes.split()) == "".join(crowded.notes.split())


def test_two_half_sheets_that_were_typed_in():
    typed = [("Name", "Rex"), ("Strength", "8"), ("Reflexes", "5"), ("Health", "8"), ("Mind", "2")]
    typed += [("Name", "Max"), ("Strength", "1"), ("Reflexes", "2"), ("Health", "3"), ("Mind", "4")]
    assert read(rewritten(blank("monster-island", "half"), typed=typed)) == [
        REX.changed(powers=[]),
        island_monster((1, 2, 3, 4), name="Max"),
    ]


@pytest.mark.parametrize(
    ("system", "typed", "expected"),
    [
        (
            "monster-island",
            "Player=Sam|First seen=Oslo, 1961|Points=30|Strength=8|Reflexes=5|Health=8|Mind=2"
            "|Life=40|Power=Blast 6 (fire)|Power=swimming 1|Notes=Hungry",
            REX.changed(
                player="Sam", notes="Hungry", first_appearance={"place": "Oslo", "year": "1961"}
            ).to_data(),
        ),
        (
            "savage-kaiju",
            "Wants=Hunger|Rank=Seasoned|Agility=d8|Abilities=Bite|Abilities=Hardy|Edges=Sweep",
            {
                "motivation": "Hunger",
                "advances": 4,
                "abilities": [{"name": "Bite"}, {"name": "Hardy"}],
            },
        ),
        (
            "odd-titans",
            "|".join(
                f"{u} {s}=9"
                for u in ("Head", "Heart", "Limbs")
                for s in ("HP", "STR", "DEX", "WIL")
            )
            + "|Kind=Mecha|Manoeuvre=Spin (Head): d8 to all in reach",
            {
                "kind": "mecha",
                "manoeuvres": [{"name": "Spin", "needs": ["head"], "effect": "d8 to all in reach"}],
            },
        ),
        (
            "gss",
            "Tier=2|Health=20|Attacks 1=Bite|Damage 1=2d6|Traits 1=Fast|Meaning 1=It runs.",
            {
                "attacks": [{"name": "Bite", "damage": "2d6"}],
                "traits": [{"name": "Fast", "text": "It runs."}],
            },
        ),
        (
            "the-island",
            "Level=3|Agility=10|Hand-Eye=19|Defense=12|Life=20|Weapon=Axe|Weapon=Rock",
            {"hand_eye": 19, "weapons": [{"name": "Axe"}, {"name": "Rock"}]},
        ),
    ],
    ids=lambda value: value if value in [game.key for game in all_games()] else "",
)
def test_a_blank_sheet_of_any_game_that_was_typed_in(system, typed, expected):
    pairs = [each.split("=") for each in f"Name=Rex|{typed}".split("|")]
    (monster,) = read(rewritten(blank(system), typed=pairs))
    assert (monster.system, monster.name) == (system, "Rex")
    assert {key: monster.to_data().get(key) for key in expected} == expected
