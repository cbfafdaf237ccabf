"""A site with one of everything, and the addresses of all its pages."""

from tests.art.photos import block
from tests.sites import Person
from tests.web.access.routes import REQUESTS
from webapp.app import GAME_PAGES
from webapp.i18n import _
from webapp.storage.links import HOME_COLLECTION, Role, link_to
from webapp.storage.players import players_at

# What sticks out of the page, is cut off by a box that does not scroll, or runs into a neighbour.
FLAWS = """() => {
  const flaws = [], width = document.documentElement.clientWidth;
  const name = (each) => `<${each.localName} ${each.id} ${each.className}>`;
  const clipper = (each) => {
    const parent = each.parentElement;
    return parent && (getComputedStyle(parent).overflowX === "visible" ? clipper(parent) : parent);
  };
  for (const each of document.querySelectorAll("body *:not(.unseen, .unseen *, .skip, option)")) {
    if (!each.checkVisibility({ opacityProperty: true })) continue;
    const { left, right } = each.getBoundingClientRect();
    if ((right > width + 1 || left < -1) && !clipper(each)) flaws.push(`${name(each)} sticks out`);
  }
  const labels = [...document.querySelectorAll(".trail button > span:not(.unseen)")]
    .map((each) => each.getBoundingClientRect()).filter((box) => box.width > 1);
  if (labels.some((box, index) => index && box.left - labels[index - 1].right < 4)) {
    flaws.push("step labels touch");
  }
  if (document.documentElement.scrollWidth > width) flaws.push("the page scrolls sideways");
  return flaws.slice(0, 4);
}"""


def home_link(site):
    return f"/k/{link_to(site.app.extensions['database'], Role.RECOVER, HOME_COLLECTION).token}"


def keeper_of(site):
    """Whoever runs a shared site."""
    keeper = Person(site.app)
    keeper.get(home_link(site))
    keeper.post("/recover")
    return keeper


def game_night(host, game, name):
    """Ids to fill the blanks of the routes' table with."""
    table = host.start_table(game.key, name=name)
    monsters = (each.monster.changed(name=name) for each in game.starters[:2])
    pair = [host.add(it.changed(player=f"{name[:39]}{n}"), table) for n, it in enumerate(monsters)]
    member = players_at(host.app.extensions["database"], table)[0].id
    step = GAME_PAGES[game.key].steps[0].slug
    host.press(host.get(f"/monsters/{pair[0]}/build/{step}"), _("Save"), name=name[:-1] + "!")
    host.post(f"/tables/{table}/season/new", {"kind": "knock-out", "name": name, "monster": pair})
    if game.key == "monster-island":
        host.post(f"/tables/{table}/season/new", {"kind": "league", "name": name})
        host.post(f"/tables/{table}/results", {"winner": pair[0], "monster": pair[1]})
    fight = host.post("/fights", {"table": table, "monster": pair}).location.rpartition("/")[2]
    return {"table": table, "monster": pair[0], "rival": pair[1], "fight": fight, "member": member}


def blanks(host, nights, monster):
    """Ids for every blank of the routes' table, given each game's night by its key."""
    ids, kaiju = dict(nights["monster-island"]), nights["savage-kaiju"]
    ids |= {"loose": ids["monster"], "loose_fight": ids["fight"], "kaiju_table": kaiju["table"]}
    ids |= {"kaiju": kaiju["monster"], "loose_kaiju": kaiju["monster"], "binned": "gone"}
    prepared = host.post("/encounters", {"monster": [ids["monster"], ids["rival"]]})
    ids |= {"encounter": prepared.location.rpartition("/")[2], "villain": ids["rival"]}
    return ids | {"pictured": host.add(monster.changed(picture=block(300, 40)))}


def every_path(ids):
    """All that the routes' table asks for with GET, but for secret links."""
    asked = (each for each in REQUESTS if each.method == "GET" and "_link" not in each.path)
    return sorted({each.path.format(**ids) for each in asked})


def own_paths(game, ids):
    """The pages that differ from game to game."""
    paths = [
        *(f"/monsters/{{monster}}/build/{step.slug}" for step in GAME_PAGES[game.key].steps),
        "/monsters/{monster}", "/monsters/{monster}/versions", "/dice?monster={monster}",
        "/tables/{table}", "/fights?table={table}", "/fights/{fight}", "/fights/{fight}/story",
    ]  # fmt: skip
    return [path.format(**ids) for path in paths]
