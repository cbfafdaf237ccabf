import pytest
from click.testing import CliRunner

from tests import pdfs
from tests.monsters import CASES
from webapp.cli import main
from webapp.core.document import monster_file

SLUGMAW = str(CASES / "slugmaw.json")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


def run(*arguments, **more):
    return CliRunner().invoke(main, ["print", *map(str, arguments)], **more)


def test_a_monster_file_is_never_replaced_by_its_own_sheet(tmp_path, slugmaw):
    file = tmp_path / "slugmaw.json"
    file.write_bytes(monster_file([slugmaw]))
    result = run(file, "-o", file)
    assert (result.exit_code, file.read_bytes()) == (2, monster_file([slugmaw]))
    assert ".pdf" in result.stderr


def test_printing_a_folder_into_itself_again_says_why_monsters_come_twice(tmp_path, out, slugmaw):
    (tmp_path / "slugmaw.json").write_bytes(monster_file([slugmaw]))
    assert run(tmp_path, "-o", out).stderr == ""
    assert "out.pdf is also being read" in run(tmp_path, "-o", out).stderr


def test_a_file_becomes_a_sheet_quietly(out):
    result = run(SLUGMAW, "-o", out)
    assert (result.exit_code, result.output) == (0, "")
    assert "Slugmaw" in pdfs.text(out.read_bytes())


def test_flags_choose_the_layout_and_paper(out):
    run(SLUGMAW, SLUGMAW, "-o", out, "--layout", "half", "--paper", "A4", "--fillable")
    (page,) = pdfs.reader(out.read_bytes()).pages
    assert round(page.mediabox.height) == 842
    assert page.annotations


def test_it_works_in_a_pipe(slugmaw):
    result = run("-", "-o", "-", input=monster_file([slugmaw]))
    assert pdfs.attachment(result.stdout_bytes) == monster_file([slugmaw])


def test_our_own_pdf_prints_again(out, tmp_path):
    run(SLUGMAW, "-o", tmp_path / "first.pdf")
    run(tmp_path / "first.pdf", "-o", out)
    assert out.read_bytes() == (tmp_path / "first.pdf").read_bytes()


@pytest.mark.parametrize("blank", [["--blank"], ["--blank", "Monster Island"]])
def test_a_blank_sheet_needs_no_file(out, blank):
    assert run(*blank, "-o", out).exit_code == 0
    assert "Health × 5" in pdfs.text(out.read_bytes())


def test_a_long_job_shows_progress_warnings_and_notices(slugmaw, out):
    group = [slugmaw.changed(name=f"Slug {pool}", pool=pool) for pool in (29, 30, 31, 32, 33)]
    result = run("-", "-o", out, input=monster_file(group))
    assert (result.exit_code, result.stdout) == (0, "")
    assert "Printed 5 of 5 parts." in result.stderr
    assert "Slug 29 breaks the rules. You are 1 point over." in result.stderr
    assert "built with 29, 30, 31, 32 and 33 points" in result.stderr


def test_a_very_long_job_is_shared_between_processes(slugmaw, out, monkeypatch):
    monkeypatch.setattr("webapp.cli.print._WORTH_WORKERS", {"weasyprint": 2})
    monkeypatch.setattr("webapp.cli.print.usable_cores", lambda: 2)
    monkeypatch.setattr("webapp.printing.engines.weasyprint.render", None)  # only a worker can
    run("-", "-o", out, input=monster_file([slugmaw.changed(name=name) for name in ("Ux", "Vy")]))
    first, second = pdfs.page_texts(out.read_bytes())
    assert ("Ux" in first, "Vy" in second) == (True, True)


def test_a_layout_without_monsters_needs_no_file(out):
    assert run("--layout", "battlefield", "--parts", "mat", "-o", out).exit_code == 0
    assert pdfs.bookmarks(out.read_bytes())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Name some monster files"),
        ([SLUGMAW, "--blank"], "Leave out --blank"),
        ([SLUGMAW, "--paper", "a3"], "--paper: We don't know “a3”"),
        (["--blank", "chess"], "--blank: We don't know “chess”"),
        (["no-such-file.json"], "no such file"),
    ],
)
def test_unusable_input_leaves_the_old_pdf_alone(out, arguments, message):
    out.write_text("old")
    result = run(*arguments, "-o", out)
    assert result.exit_code == 2
    assert message in result.stderr
    assert out.read_text() == "old"


def test_a_worksheet_needs_no_file_and_comes_in_the_language_asked_for(out):
    assert run("--layout", "worksheet", "--lang", "es", "-o", out).exit_code == 0
    assert "Tacha un círculo" in pdfs.text(out.read_bytes())
    assert pdfs.reader(out.read_bytes()).root_object["/Lang"] == "es"
