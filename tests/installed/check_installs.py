"""Installs Stompsheet as a user would, away from the checkout. `make test-installed` runs this."""

import os
import re
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests import pdfs
from tests.monsters import CASES
from tests.servers import fetch, serving

CHECKOUT = Path(__file__).parents[2]
UV_LINE = re.search(r"^uvx -p (\S+) (.*) serve$", (CHECKOUT / "README.md").read_text("utf-8"), re.M)


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, CHECKOUT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_serves_and_prints(source, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    install = [programs / "pip", "install", "--quiet", "--no-compile"]
    subprocess.run([*install, source(tmp_path)], check=True)
    stompsheet, slugmaw = programs / "stompsheet", CASES / "slugmaw.json"

    subprocess.run([stompsheet, "print", slugmaw, "-o", "sheet.pdf"], cwd=tmp_path, check=True)
    assert "Acid Spit" in pdfs.text((tmp_path / "sheet.pdf").read_bytes())
    assert b"Vida 40" in subprocess.check_output([stompsheet, "check", slugmaw, "--lang", "es"])

    data = tmp_path / "data"
    with serving("", command=[stompsheet], cwd=tmp_path, XDG_DATA_HOME=str(data)) as server:
        assert b"Build a monster" in fetch(server.url)
        assert b"--acid" in fetch(f"{server.url}/static/css/site/base.css")
        assert fetch(f"{server.url}/static/fonts/display.ttf")
        printed = fetch(f"{server.url}/api/v1/print", slugmaw.read_bytes())
    assert "Acid Spit" in pdfs.text(printed)
    if sys.platform == "linux":
        assert (data / "stompsheet" / "stompsheet.sqlite3").exists()


def test_the_readmes_first_line_serves_and_prints(tmp_path):
    # With this Python, since uv would fetch the README's from outside the package index.
    command = [find_uv_bin(), "tool", "run", "-p", sys.executable, *UV_LINE[2].split()]
    with serving(tmp_path, command=command, cwd=CHECKOUT, PYTHONPATH="") as server:
        printed = fetch(f"{server.url}/api/v1/print", (CASES / "slugmaw.json").read_bytes())
    assert "Acid Spit" in pdfs.text(printed)


@pytest.mark.parametrize(
    ("system", "prints_by_itself"),
    [
        ("x86_64-pc-windows-msvc", True),
        ("aarch64-apple-darwin", True),
        ("x86_64-manylinux_2_28", True),
        ("aarch64-pc-windows-msvc", False),
        ("x86_64-apple-darwin", False),
        ("aarch64-manylinux_2_28", False),
    ],
)
def test_that_line_needs_no_compiler(system, prints_by_itself):
    target = ["-p", sys.executable, "--python-version", UV_LINE[1], "--python-platform", system]
    wheels = ["--only-binary", ":all:", "-c", "constraints.txt", "pyproject.toml"]
    chosen = subprocess.check_output(
        [find_uv_bin(), "pip", "compile", *target, *wheels],
        cwd=CHECKOUT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
    )
    assert (b"plutoprint==" in chosen) == prints_by_itself
