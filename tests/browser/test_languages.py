"""Every page on the narrowest phone, in the made-up language, which is marked and 40% longer."""

import re
from collections import defaultdict
from io import BytesIO
from urllib.parse import urlencode, urlsplit

import pytest

from tests.browser.chromium import PHONE
from tests.browser.tour import FLAWS, blanks, every_path, game_night, keeper_of, own_paths
from tests.web.fights.ringside import Ringside, start
from translating.extraction import extracted, sources
from translating.pseudo import CODE, unmarked_words, write_catalogue
from webapp.games.monster_island.solo import LADDER
from webapp.games.monster_island.web.learning import SCREENS
from webapp.games.registry import all_games
from webapp.i18n import speaking
from webapp.i18n.languages import CATALOGUE, Language, languages

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
NAME = "Grümblé"  # of all that people name. It passes for a word of the made-up language.

# The routes that answer GET with no page: pictures, files, pieces of a page, and redirections.
NOT_PAGES = set(
    """
    api.health backup.download cropping.preview dice.monster_rolls dice.odds_result dice.tray
    exact_odds.choose fights.recent ladder.picture ladder.prize links.follow maps.picture maps.piece
    maps.places maps.preview maps.print_mat newspaper.pdf pictures.font pictures.picture
    pictures.sample pictures.token printing.pages printing.pdf printing.progress ringside.odds
    ringside.picture room.fighter_picture room.monster_picture seasons.print_certificates
    seasons.print_standings slips.download slips.of_fight slips.of_table static summons.show
    versions.picture worksheet.sums
    """.split()
)
# What is the same in every language: brands, addresses, a map's places, A4 and dice notation.
_BRANDS = "|".join(["Stompsheet", "Excel", *(game.title for game in all_games())])
SAME = re.compile(rf"{_BRANDS}|\S*127\.0\.0\.1\S*|^/tables$|\b[A-Z]\d+\b|\dd\dro\b")

# All that a page says, shows later or reads aloud. Boxes hold what people typed.
WORDS = """() => {
  const said = [document.title];
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return said.push(node.data);
    if (node.matches?.("script, style, noscript, [translate=no]")) return;
    for (const name of ["title", "aria-label", "alt", "placeholder", "label"]) {
      said.push(node.getAttribute?.(name) ?? "");
    }
    if (node.localName !== "textarea") (node.content ?? node).childNodes?.forEach(read);
  };
  read(document.body);
  return [...new Set(said.map((each) => each.trim()))];
}"""
# Words that a box hides, or that run over its border. A box that scrolls hides nothing. The
# wizard's heading may shorten a monster's name, and tests/printing looks at printed pages.
CUT = """() => {
  const cut = [], range = document.createRange();
  const passed = ".unseen, .skip, option, textarea, svg, .dashboard .name, .preview-page";
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest(passed)) continue;
    if (!parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(parent).fontSize) / 2;
    for (let box = parent; box && words.width; box = box.parentElement) {
      const style = getComputedStyle(box), edge = box.getBoundingClientRect();
      if (/auto|scroll/.test(style.overflowX) || style.clipPath === "inset(50%)") break;
      const hides = style.overflowX !== "visible" || box === document.documentElement;
      const isBordered = parseFloat(style.borderRightWidth) > 0;
      const isWide = words.right > edge.right + 1 || words.left < edge.left - 1;
      const isTall = words.bottom > edge.bottom + slack && box !== document.documentElement;
      if ((hides || isBordered) && (isWide || isTall)) {
        cut.push(`“${text.data.trim()}” is cut by <${box.localName} ${box.id} ${box.className}>`);
        break;
      }
      if (/absolute|fixed/.test(style.position)) break;
    }
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const box of document.querySelectorAll("input[placeholder]")) {
    const { paddingLeft, paddingRight } = getComputedStyle(box);
    const room = box.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(box, "::placeholder");
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    if (box.checkVisibility() && pen.measureText(box.placeholder).width > room + 1) {
      cut.push(`“${box.placeholder}” is cut by its box`);
    }
  }
  return cut;
}"""
LOOK = f"""async () => {{
  document.querySelectorAll(".fold").forEach((each) => (each.open = true));
  document.body.offsetWidth;
  await document.fonts.ready;
  document.querySelector("#all-news:not([hidden])")?.click();
  const flaws = [], look = () => flaws.push(...({FLAWS})(), ...({CUT})());
  look();
  for (const sheet of document.querySelectorAll("details:not([open])")) {{
    sheet.open = true;
    look();
    sheet.open = false;
  }}
  if (document.querySelector(".exact")) {{
    document.documentElement.classList.add("exact-odds");
    look();
  }}
  return [({WORDS})(), flaws];
}}"""


@pytest.fixture
def made_up_language(tmp_path, monkeypatch):
    """It has a real catalogue, so a message that the extractor can't find stays in English."""
    write_catalogue(extracted(sources()), tmp_path)
    language = Language(CODE, tmp_path / CODE / CATALOGUE)
    monkeypatch.setitem(languages(), CODE, language)
    with speaking(language):
        yield language


class Tour:
    """Looks at pages, and notes what is wrong with them and which routes it has seen."""

    def __init__(self, site, page):
        self.site, self.page = site, page
        self.urls = site.app.url_map.bind("localhost")
        self.seen, self.flaws = set(), defaultdict(list)

    def route_of(self, address):
        return self.urls.match(urlsplit(address).path)[0]

    def be(self, person):
        name = self.site.app.config["SESSION_COOKIE_NAME"]
        self.page.context.add_cookies(
            [{"name": name, "value": person.cookie, "url": self.site.url}]
        )

    def visit(self, *paths, status=200):
        for path in paths:
            found = self.page.goto(path).status
            if found != status:
                self.flaws[f"status {found}"].append(path)
            if found == 200:
                self.seen.add(self.route_of(self.page.url))
            self.look(path)

    def show(self, response):
        """Look at the answer to a form."""
        answer = {"body": response.text, "content_type": "text/html"}
        self.page.route("**/answer", lambda route: route.fulfill(**answer), times=1)
        self.page.goto("/answer")
        self.page.unroute("**/answer")
        self.look(f"POST {response.request.path}")

    def look(self, where):
        texts, flaws = self.page.evaluate(LOOK)
        for text in texts:
            if words := unmarked_words(SAME.sub("", text)):
                flaws.append(f"{sorted(words)} not marked in “{text[:80]}”")
        for flaw in dict.fromkeys(flaws):
            self.flaws[flaw].append(where)


def played_out(fight):
    """The computer takes every seat, and plays to the end."""
    for seat in range(fight.fight.seats):
        fight.tap("player", seat=seat, by="computer")
    for _ in range(40):
        if f"{fight.path}/computer" not in fight.person.get(fight.path).text:
            break
        fight.tap("computer")


def tour_a_game(tour, host, game, ids):
    table, pair = f"/tables/{ids['table']}", [ids["monster"], ids["rival"]]
    line_up = urlencode({"monster": pair}, doseq=True)
    host.post(f"{table}/controls", {"wounds_carry": "yes"})
    tour.visit(*own_paths(game, ids), f"/monsters/{pair[0]}/build/review", f"{table}/room")
    tour.visit(f"{table}/settings", f"/print?monster={pair[0]}", f"/starters?system={game.key}")
    tour.visit(f"/fights/fair?{line_up}&now=1", status=200 if game.referee().tactics else 400)
    tour.visit(host.post("/encounters", {"monster": pair, "table": ids["table"]}).location)
    tour.visit(
        start(host, *(f"{game.key}.{each.key}" for each in game.starters[-2:]), dice="real").path
    )
    fight = start(host, *pair, table=ids["table"], anyway="1")
    played_out(fight)
    tour.visit(fight.path, f"{table}/wounds", f"{table}/game-master")
    blank = host.post("/monsters/new", {"system": game.key}).location
    tour.visit(blank, blank.rpartition("/build")[0] + "/build/review")


def tour_a_club(tour, host, ids):
    table, pair = f"/tables/{ids['table']}", [ids["monster"], ids["rival"]]
    plan = f"{table}/matches/plan?at-{pair[0]}=0.0&at-{pair[1]}=0.1&teams=1"
    tour.visit(f"{table}/chart?now=1", f"{plan}&moving={pair[0]}")
    tour.visit(f"/monsters/{pair[0]}/toughness?now=record")
    host.post(f"{table}/season/new", {"kind": "knock-out", "monster": pair})
    tour.visit(f"{table}/season", f"{table}/results", f"{table}/room")
    host.post(f"{table}/controls", {"approval": "yes"})
    player = host.invite(ids["table"])
    player.client.environ_base = host.client.environ_base
    tour.be(player)
    tour.visit(f"{table}/me")
    player.post(f"{table}/me", {"name": NAME, "then": "stay"})
    player.add(all_games()[0].mascot.monster.changed(name=NAME), ids["table"])
    host.post(f"{table}/controls", {"frozen": "yes"})
    tour.visit("/", "/keep", table, f"{table}/season", f"/fights/{ids['fight']}")
    tour.visit(f"{table}/settings", status=403)
    tour.show(player.post("/monsters/new", {"table": ids["table"]}))
    player.get(host.links("/keep")[0])
    tour.be(player)
    tour.visit("/recover")
    tour.be(host)
    tour.visit(table)


def tour_the_lessons(tour, host):
    tour.visit(*(f"/learn/{slug}" for slug in SCREENS))
    lesson = LADDER.lesson.key
    tour.visit(host.post("/play", {"rung": lesson, "dice": "real"}).location)
    fight = Ringside(host, host.post("/play", {"rung": lesson}).location)
    tour.visit(fight.path, f"{fight.path}/place/0")


def tour_the_errors(tour, host, ids):
    tour.visit("/nowhere", "/monsters/gone", "/k/gone", status=404)
    tour.show(host.client.post("/tables", data={"name": NAME}))
    tour.show(host.post("/tables/join", {"code": "XXXX"}))
    tour.show(host.post(f"/tables/{ids['table']}/matches", {"size": "2"}))
    tour.show(host.post("/import", {"files": (BytesIO(b"{"), "x")}))
    file = host.get(f"/export?format=json&monster={ids['monster']}").data
    tour.show(host.post("/import", {"files": (BytesIO(file), "x")}))


@pytest.mark.usefixtures("made_up_language", "runs")
def test_every_page_is_translated_and_fits(shared_site, open_page):
    shared_site.app.extensions.pop("rates")
    shared_site.app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 600  # or each page asks for every style
    host = keeper_of(shared_site)
    host.get("/")  # takes the welcome, which is in English
    host.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = CODE
    tour = Tour(shared_site, open_page(shared_site, NARROW, locale=CODE, reduced_motion="reduce"))
    nights = {game.key: game_night(host, game, NAME) for game in all_games()}
    ids = blanks(host, nights, all_games()[0].mascot.monster.changed(name=NAME))
    tour.be(host)

    for path in every_path(ids):
        if tour.route_of(path) not in NOT_PAGES and is_a_page(host, path):
            tour.visit(path)
    for game in all_games():
        tour_a_game(tour, host, game, nights[game.key])
    tour_the_lessons(tour, host)
    tour_the_errors(tour, host, ids)
    tour_a_club(tour, host, ids)

    assert not tour.flaws, "\n".join(f"{where[0]}: {flaw}" for flaw, where in tour.flaws.items())
    rules = shared_site.app.url_map.iter_rules()
    assert {rule.endpoint for rule in rules if "GET" in rule.methods} - tour.seen == NOT_PAGES


def is_a_page(person, path):
    with person.get(path) as response:
        return response.status_code == 200 and response.text.lstrip().startswith("<!doctype")
