"""Makes the README's pictures from the real site. `make pictures` runs this."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import resvg_py
from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

from tests import pdfs
from tests.browser.chromium import PHONE, Site, button, launch
from webapp.art.drawing import drawing_of
from webapp.games.registry import DEFAULT_GAME, game_named
from webapp.printing.job import print_pdf
from webapp.printing.options import PrintOptions

FOLDER = Path(__file__).parent / "pictures"
GAME = game_named(DEFAULT_GAME)
CREAM, INK = "#f6ecd4", "#1c1a17"
GAP = 24


def screen(page: Page, path: str) -> Image.Image:
    page.goto(path, wait_until="networkidle")
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def wizard_screens(site: Site, page: Page) -> list[Image.Image]:
    monster_id = site.add(GAME.mascot.monster)
    return [screen(page, path) for path in ("/", f"/monsters/{monster_id}/build/attributes")]


def playing_screens(page: Page) -> list[Image.Image]:
    page.set_viewport_size({"width": 360, "height": 640})
    screens = [screen(page, "/learn"), screen(page, "/play")]
    page.goto("/play/first")
    button(page, "On this screen").click()
    page.wait_for_url("**/fights/*")
    screens.append(screen(page, page.url))
    button(page, "Español").click()
    page.wait_for_selector("html[lang=es]")
    return [*screens, screen(page, page.url)]


def record_sheet() -> Image.Image:
    printed = print_pdf([GAME.mascot.monster], PrintOptions.read({}))
    return pdfs.pages(printed.pdf)[0].to_image(resolution=150, antialias=True).original


def starters(count: int) -> list[Image.Image]:
    drawings = (drawing_of(starter.monster).svg for starter in GAME.starters[:count])
    return [Image.open(BytesIO(resvg_py.svg_to_bytes(svg, height=400))) for svg in drawings]


def save_row(images: list[Image.Image], name: str, height: int, border: int = 0) -> None:
    fitted = [
        ImageOps.expand(ImageOps.contain(image.convert("RGBA"), (9999, height)), border, INK)
        for image in images
    ]
    size = (sum(image.width + GAP for image in fitted) + GAP, fitted[0].height + 2 * GAP)
    row, left = Image.new("RGB", size, CREAM), GAP
    for image in fitted:
        row.paste(image, (left, GAP), image)
        left += image.width + GAP
    row.quantize(method=Image.Quantize.FASTOCTREE).save(FOLDER / name, optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as data, Site(Path(data)) as site, sync_playwright() as playwright:
        page = launch(playwright).new_page(base_url=site.url, device_scale_factor=2, **PHONE)
        wizard, playing = wizard_screens(site, page), playing_screens(page)
    save_row([*wizard, record_sheet()], "wizard-and-sheet.png", 900, border=3)
    save_row(playing, "learn-and-play.png", 700, border=3)
    save_row(starters(7), "starters.png", 200)
