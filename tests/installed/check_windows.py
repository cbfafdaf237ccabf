"""Uses the zip for Windows as a host would, under Wine. `make test-windows` runs this."""

import re
import shutil
import signal
import socket
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from pypdf import PdfReader
from werkzeug import Client, Request, Response

from tests import pdfs
from tests.art.photos import drawing, photograph, saved
from tests.forms import form_fields, forms_to
from tests.installed.wine import Computer
from tests.monsters import CASES
from tests.servers import ask, connect, eventually
from tests.sites import Person, words
from webapp.art.photo import files as _heif_writer  # noqa: F401 (it gives Pillow that format)
from windows.build import build
from windows.dlls import imports_of

AWKWARD = "Zoë's игры (2) #1"  # with letters from inside its code page, and from outside
TROUBLE = re.compile("Traceback|error", re.IGNORECASE)
# What a fresh Windows 10 has. Wine has more, such as the C++ runtime, so it would miss no DLL.
IN_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|crypt32|dwrite|gdi32|iphlpapi|kernel32"
    r"|msimg32|msvcrt|ntdll|ole32|oleaut32|propsys|psapi|rpcrt4|secur32|shell32|user32|userenv"
    r"|usp10|version|winmm|wldap32|ws2_32)\.dll"
)


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    with ZipFile(build(tmp_path_factory.mktemp("dist"))) as archive:
        yield archive


@pytest.fixture(scope="module")
def computer(tmp_path_factory):
    computer = Computer(folder := tmp_path_factory.mktemp("wine"))
    try:
        computer.set_up()
        yield computer
    finally:
        computer.switch_off()
        shutil.rmtree(folder)  # it is most of a gigabyte


@pytest.fixture(scope="module")
def unpacked(archive, computer):
    """The unpacked zip, moved to a free port in the way that its Read me gives."""
    archive.extractall(folder := computer.drive / AWKWARD)
    with socket.create_server(("127.0.0.1", 0)) as free:
        setting = f"set PORT={free.getsockname()[1]}".encode()
    for launcher in folder.glob("*.cmd"):
        launcher.write_bytes(launcher.read_bytes().replace(b"set PORT=8000", setting))
    return folder


@pytest.fixture
def double_click(computer, unpacked):
    yield lambda name, folder=unpacked: computer.start("cmd", "/c", f"{name}.cmd", cwd=folder)
    computer.switch_off()


@pytest.fixture
def stompsheet(computer, unpacked):
    """Runs a command in the unpacked folder."""
    command = ("cmd", "/c", r"program\stompsheet")
    return lambda *arguments, **options: computer.run(*command, *arguments, cwd=unpacked, **options)


def browser_at(address):
    """A person whose requests go to a running site."""
    server = SimpleNamespace(url=f"http://{urlsplit(address).netloc}")

    @Request.application
    def forward(request):
        headers = {name: value for name, value in request.headers if name != "Host"}
        body = request.get_data() if request.method == "POST" else None
        with connect(server, timeout=300) as connection:
            answer = ask(connection, request.full_path, body, **headers)
        return Response(answer.data, answer.status, answer.getheaders())

    return Person(SimpleNamespace(test_client=lambda: Client(forward)))


def workbook():
    book = Workbook()
    book.active.append(["Name", "Str", "Ref", "Health", "Mind", "Powers"])
    book.active.append(["Crèmezaur", 8, 5, 8, 2, "Blast 7"])
    book.save(file := BytesIO())
    return BytesIO(file.getvalue())


def build_with_photo(person, name, kind):
    """Return the new monster's address."""
    wizard = person.post("/monsters/new", follow_redirects=True)
    path = wizard.request.path.partition("/build")[0]
    step = person.get(f"{path}/build/concept")
    person.post(f"{path}/build/concept", form_fields(step, "wizard") | {"name": name})
    photo = (BytesIO(saved(photograph(drawing()), kind)), "drawing")
    assert person.post(f"{path}/picture", {"photo": photo}).status_code == 303
    return path


def test_a_game_night_from_the_first_double_click_to_a_new_computer(computer, double_click):
    window = double_click("Start Stompsheet")
    host = browser_at(computer.opened_in_browser())
    assert "Build a monster" in words(host.get("/"))
    assert host.get("/static/js/wizard.js").mimetype == "text/javascript"
    assert host.get("/static/css/site/base.css").mimetype == "text/css"

    rex = build_with_photo(host, "Rex", "JPEG")
    build_with_photo(host, "Żółw", "HEIF")
    review = host.post("/import", {"files": (workbook(), "club.xlsx")})
    action, fields = next(forms_to(review.text, "/import"))
    assert host.post(action, fields | {"do": "save"}).status_code == 303
    assert host.get(f"{rex}/token.png").data.startswith(b"\x89PNG")

    ids = set(re.findall(r'href="/monsters/(\w{10,})"', host.get("/monsters").text))
    pack = host.get("/print.pdf", query_string={"monster": list(ids), "layout": "pack"})
    assert pack.mimetype == "application/pdf", words(pack)
    printed = pdfs.text(pack.data).casefold()
    assert [name for name in ("rex", "żółw", "crèmezaur") if name not in printed] == []
    assert any(page.images for page in PdfReader(BytesIO(pack.data)).pages)

    backup, picture = host.get("/backup.zip").data, host.get(f"{rex}/picture").data
    data = computer.home / "AppData/Local/stompsheet"
    assert (data / "stompsheet.sqlite3").exists()
    assert r"\AppData\Local\stompsheet" in window.said()
    assert not TROUBLE.search(window.said())

    computer.switch_off()
    shutil.rmtree(data)
    double_click("Start Stompsheet")
    host = browser_at(computer.opened_in_browser())
    restored = host.post("/backup", {"backup": (BytesIO(backup), "a.zip")}, follow_redirects=True)
    assert "Restored 3 monsters" in words(restored)
    assert host.get(f"{rex}/picture").data == picture
    assert not list(computer.temporary.rglob("backup.sqlite3*"))


def test_sharing_lets_the_host_in_and_keeps_its_port_to_itself(computer, double_click):
    window = double_click("Share with phones")
    address = computer.opened_in_browser()
    host, player = browser_at(address), browser_at(address)
    host.get(urlsplit(address).path)
    host.post("/recover")
    assert (host.get("/backup").status_code, player.get("/backup").status_code) == (200, 403)
    assert "Players on your network open" in window.said()

    second = double_click("Start Stompsheet")
    assert second.wait(120) == 1
    eventually(lambda: "close it and try again" in second.said())
    assert "is busy" in second.said()


def test_more_phones_than_windows_can_watch_make_way_for_a_newcomer(computer, double_click):
    window = double_click("Start Stompsheet")
    site = SimpleNamespace(url=computer.opened_in_browser())
    with ExitStack() as phones:
        for _ in range(600):  # its select() takes 512
            assert ask(phones.enter_context(connect(site)), "/static/js/morph.js").status == 200
        assert "Build a monster" in words(browser_at(site.url).get("/"))
    assert not TROUBLE.search(window.said())


def test_a_double_click_inside_the_zip_says_to_unpack_it(archive, computer, double_click):
    alone = Path(archive.extract("Start Stompsheet.cmd", computer.temporary / "Temp1_zip"))
    window = double_click(alone.stem, alone.parent)
    assert window.wait(120) == 1
    eventually(lambda: "Extract All" in window.said())


def test_commands_work_beside_a_running_site_which_stops_tidily(computer, unpacked, stompsheet):
    serve = (r"program\python.exe", "-m", "webapp.cli", "serve", "--port", "0")
    data = {"STOMPSHEET_INSTANCE": rf"C:\{AWKWARD}\100% & more"}
    server = computer.start(*serve, cwd=unpacked, **data)
    host = browser_at(computer.opened_in_browser())
    rex = build_with_photo(host, "Rex", "PNG")
    stompsheet("backup", "monday.zip", saying="Saved 1 monster", **data)
    host.post(f"{rex}/delete")
    host.post("/monsters/empty-bin")
    stompsheet("restore", "monday.zip", saying="Restored 1 monster", **data)
    assert "Rex" in words(host.get(rex))

    server.send_signal(signal.SIGINT)  # which Wine turns into Ctrl+C
    assert server.wait(120) == 0
    assert not TROUBLE.search(server.said())
    eventually(lambda: not list(computer.temporary.glob("stompsheet-*")))


def test_commands_read_and_write_any_letters(unpacked, stompsheet):
    monster = (CASES / "slugmaw.json").read_text("utf-8").replace("Slugmaw", "Ящер")
    (unpacked / "Ящер.json").write_text(monster, "utf-8")
    stompsheet("check", "Ящер.json", saying="(Monster Island): legal")
    stompsheet("print", "Ящер.json", "-o", "Ящер.pdf", "--lang", "es")
    text = pdfs.text((unpacked / "Ящер.pdf").read_bytes())
    assert all(words in text for words in ("Acid Spit", "FUERZA"))


def test_every_dll_that_is_asked_for_is_in_the_zip_or_in_windows(unpacked):
    programs = [path for path in unpacked.rglob("*") if path.suffix in (".dll", ".exe", ".pyd")]
    wanted = {name for program in programs for name in imports_of(program)}
    missing = wanted - {program.name.lower() for program in programs}
    assert [name for name in missing if not IN_WINDOWS.fullmatch(name)] == []


def test_it_carries_its_parts_licences_and_no_gpl_encoder(archive):
    licences = archive.read("Licences.txt").decode()
    for part in ("python", "stompsheet", "plutoprint", "fontpkg-anton", "openssl", "vc14_runtime"):
        assert re.search(rf"=\r\n{part} [\d.]+\r\n=", licences)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences
    (stand_in,) = (name for name in archive.namelist() if "x265" in name)
    assert archive.getinfo(stand_in).file_size < 50_000  # the encoder has over 20 MB


def test_its_paths_leave_room_in_the_260_letters_that_windows_allows(archive):
    assert max(map(len, archive.namelist())) <= 130
