"""Every route, with who may use it. A new route needs a row here, and one for each way in."""

from dataclasses import dataclass, field

from PIL import Image

from tests.art.photos import saved
from tests.monsters import CASES
from tests.web.access.club import PEOPLE


@dataclass(frozen=True)
class Who:
    """Those who are let in, and those who get a 403. The rest can't tell that the thing exists."""

    allowed: str
    forbidden: str = ""


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    who: Who
    status: int
    form: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.method} {self.path} {' '.join(self.form)}".strip()

    def status_for(self, person):
        if person in self.who.allowed.split():
            return self.status
        return 403 if person in self.who.forbidden.split() else 404


def get(path, who, status=200):
    return Request("GET", path, who, status)


def post(path, who, status=303, /, **form):
    return Request("POST", path, who, status, form)


ANYONE, NOBODY = Who(" ".join(PEOPLE)), Who("")
KEEPER = Who("keeper", ANYONE.allowed)
# A monster at the table.
SEES = Who("viewer editor player owner host")
EDITS = Who("editor owner host", "viewer player")
OWNS = Who("owner host", "viewer editor player")
# A monster away from tables.
SEES_LOOSE = Who("viewer editor owner")
EDITS_LOOSE = Who("editor owner", "viewer")
OWNS_LOOSE = Who("owner", "viewer editor")
# The table, and its fight, which the owner started.
SITS = Who("player owner host")
WATCHES = Who("watcher player owner host")
HOSTS = Who("host", "player owner")
SITS_AND_OWNS = Who("owner host", "player")

_FILE = (CASES / "slugmaw.json").read_bytes()
_PHOTO = saved(Image.linear_gradient("L").resize((24, 24)), "PNG")
_STARTER = "monster-island.snail"
_PAIR = ["{monster}", "{rival}"]
_CATALOGUE = "/savage-kaiju/catalogue"
_OVERRULING = {"offer": "set-gauge", "q-seat": "0", "q-key": "life", "q-value": "3"}
_TAPS = {
    "move": ({"offer": "end"}, 303),
    "roll": ({"roll": "7"}, 422),
    "undo": ({}, 422),
    "computer": ({}, 422),
    "player": ({"seat": "0", "by": "computer"}, 303),
    "dice": ({"dice": "real"}, 303),
    "coach": ({}, 303),
    "rematch": ({}, 303),
}

_OPEN_PAGES = f"""
    / /games /starters /healthz /static/css/site/base.css /static/fonts/text.ttf /looks.svg?body=ape
    /monsters /monsters?bin=1 /monsters?q=zor /monsters/{_STARTER} /tables /keep /import /export
    /print /print/preview /fights /fights/all /fights/recent /dice /dice/tray?roll=3d6
    /dice/odds?odds=3d6&target=9&versus=d20 /dice/attack {_CATALOGUE} /savage-kaiju/dice
    /gss/glossary /learn /learn/hit /learn/words /fights/mine
""".split()

_CHOOSING = """
    /export? /export?format=json& /print? /print.pdf? /print/progress? /print/pages?
    /print/preview? /fights?
""".split()

_MONSTERS = [
    *(
        get(f"/monsters/{{monster}}{ending}", SEES)
        for ending in ("", "/picture", "/token.png", "/toughness")
    ),
    get("/monsters/{loose}", SEES_LOOSE),
    get("/monsters/{binned}", NOBODY),
    post("/monsters/new", ANYONE, system="monster-island"),
    post("/monsters/surprise", ANYONE),
    post("/monsters/empty-bin", ANYONE),
    post("/monsters/{monster}/copy", SEES),
    get("/monsters/{monster}/build", EDITS),
    get("/monsters/{monster}/build/powers", EDITS),
    get("/monsters/{loose}/build/powers", EDITS_LOOSE),
    get("/monsters/{monster}/versions", EDITS),
    post("/monsters/{monster}/build/dossier", EDITS, notes="Changed"),
    get("/monsters/{monster}/versions/1/picture", EDITS),
    post("/monsters/{monster}/versions/1", EDITS),
    post("/monsters/{monster}/build/looks", EDITS, photo=_PHOTO, keep_background="on"),
    post("/monsters/{monster}/picture", EDITS, photo=_PHOTO, keep_background="on"),
    get("/monsters/{pictured}/photo", EDITS),
    get("/monsters/{pictured}/photo/crop", EDITS),
    post("/monsters/{pictured}/photo/crop", EDITS, left="10"),
    post("/monsters/{monster}/toughness", EDITS, tip="Spend a point on Health", revision="2"),
    post("/monsters/{monster}/delete", OWNS),
    post("/monsters/{loose}/delete", OWNS_LOOSE),
    post("/monsters/{binned}/undelete", OWNS),
    *(get(f"{start}monster={{monster}}", SEES) for start in _CHOOSING),
    get(f"/export?format=txt&monster={_STARTER}&monster={{loose}}", SEES_LOOSE),
    get("/dice?monster={monster}", SEES),
    get("/dice/monster?monster={monster}", SEES),
]

_LINKS = [
    get("{view_link}", ANYONE, 303),
    get("/recover", NOBODY),
    post("/recover", NOBODY),
    post("/keep/revoke", ANYONE),
    post("/tables/join", ANYONE, 422, code="WRONG"),
    get("/monsters/{monster}/share", OWNS),
    get("/monsters/{loose}/share", OWNS_LOOSE),
    *(post(f"/monsters/{{monster}}/share/{role}/revoke", OWNS) for role in ("view", "edit")),
    *(post(f"/tables/{{table}}/links/{role}/revoke", HOSTS) for role in ("join", "host")),
    post("/tables/{table}/links/watch/revoke", HOSTS),
    get("/tables/{table}/room/link", HOSTS),
]

_ROOM = [
    get(f"/tables/{{table}}/room{ending}", WATCHES)
    for ending in ("", "?seen=1", "/monsters/{monster}", "/fights/{fight}/0")
] + [
    get(f"/tables/{{table}}/room{ending}", NOBODY)
    for ending in ("/monsters/{loose}", "/monsters/{binned}", "/fights/{loose_fight}/0")
]

_TABLES = [
    post("/tables", ANYONE, name="Another", pool="30"),
    *(get(f"/tables/{{table}}{ending}", SITS) for ending in ("", "?seen=1", "/chart")),
    get("/tables/{table}/chart?monster={monster}&monster={rival}&monster={loose}", SITS),
    get("/tables/{table}/settings", HOSTS),
    post("/tables/{table}/settings", HOSTS, name="Renamed", pool="45"),
    post("/tables/{table}/close", HOSTS),
    post("/tables/{table}/bring", Who("owner"), monster="{loose}"),
    post("/tables/{kaiju_table}/bring?monster={monster}", Who("owner", "player host")),
    post("/tables/{table}/remove/{monster}", SITS_AND_OWNS),
    post("/tables/{table}/put-back?slip={loose}", SITS),
    *(get(f"{start}table={{table}}", SITS) for start in (*_CHOOSING, "/starters?", "/import?")),
    *(post(f"/monsters/{way}", SITS, table="{table}") for way in ("new", "surprise")),
    post(f"/monsters/{_STARTER}/copy", SITS, table="{table}"),
    post("/import?table={table}", SITS, 200, files=_FILE),
]

_MEMBER = "/tables/{table}/players/{member}"
_PLAYERS = [
    get("/tables/{table}/me", SITS),
    post("/tables/{table}/me", SITS, name="Newcomer", then="stay"),
    *(get(f"/tables/{{table}}/{page}", HOSTS) for page in ("players", "passes")),
    post("/tables/{table}/players", HOSTS, name="Newcomer"),
    get(_MEMBER, SITS_AND_OWNS),
    post(_MEMBER, SITS_AND_OWNS, name="Renamed"),
    post(f"{_MEMBER}/switch", SITS_AND_OWNS),
    post("/tables/{table}/here", HOSTS),
    *(post(f"{_MEMBER}/{deed}", HOSTS) for deed in ("here", "pass/revoke", "remove", "let-back")),
    get("/tables/{kaiju_table}/players/{member}", NOBODY),
    post("/tables/{table}/controls", HOSTS, frozen="yes"),
    post("/tables/{table}/approve", HOSTS),
    get("/tables/{table}/monsters/{monster}", HOSTS),
    get("/tables/{table}/monsters/{kaiju}", Who("", "player owner")),
    post("/tables/{table}/monsters/{monster}", HOSTS, name="Renamed"),
    post("/tables/{table}/monsters/{monster}/remove-guest", HOSTS),
]

_FIGHTS = [
    post("/fights", SEES, monster=_PAIR, anyway="1"),
    post("/fights", SITS, monster=[_STARTER, _STARTER], table="{table}"),
    post("/fights", SEES_LOOSE, add="{loose}"),
    get("/fights/recent?table={table}", SITS),
    get("/fights/fair?monster={monster}&monster={rival}", SEES),
    get("/fights/fair?table={table}", SITS),
    *(
        get(f"/fights/{{fight}}{ending}", SITS)
        for ending in ("", "?seen=0", "/story", "/pictures/0", "/odds?offer=end", "/join")
    ),
    get(f"/fights/{{fight}}/join?monster={_STARTER}", SITS),
    get("/fights/{fight}/join?monster={loose}", Who("owner")),
    post("/fights/{fight}/join", SITS, 422, monster="{rival}", seat="7"),
    get("/fights/{loose_fight}", Who("owner")),
    post("/fights/{fight}/move", HOSTS, revision="1", **_OVERRULING),
    *(
        post(f"/fights/{{fight}}/{tap}", SITS_AND_OWNS, status, revision="1", **form)
        for tap, (form, status) in _TAPS.items()
    ),
    *(post(f"/fights/{{fight}}/{deed}", SITS_AND_OWNS) for deed in ("delete", "restore")),
]

_LADDER = [
    *(get(f"/play{ending}", ANYONE) for ending in ("", "/first", "/first/table", "/foes/bog")),
    get("/play/monsters", ANYONE),
    get("/play?monster={loose}", SEES_LOOSE),
    post("/play", SEES_LOOSE, rung="jungle", monster="{loose}"),
    get("/play/{loose_fight}/certificate.pdf", NOBODY),
]

_PLAN = "/tables/{table}/matches/plan?at-{monster}=0.0&at-{rival}=0.0"

_MATCHES = [
    get("/tables/{table}/matches", HOSTS),
    post("/tables/{table}/matches", HOSTS, monster=_PAIR, size="2"),
    post("/tables/{table}/matches", HOSTS, 422, monster=["{monster}", "{loose}"], size="2"),
    get(_PLAN, HOSTS),
    post(_PLAN, HOSTS, start="1"),
    post(f"{_PLAN}&at-{{loose}}=0.0", HOSTS, 422, start="1"),
    get("/tables/{table}/slips", SITS),
    get("/fights/{fight}/slip", SITS),
    get("/fights/{fight}/place/0", Who("host", "player owner"), 404),  # this one has no map
    *(
        get(f"/maps/monster-island/volcano/{part}", ANYONE)
        for part in ("picture", "preview", "mat")
    ),
    *(get(f"/maps/{part}", ANYONE) for part in ("pieces/tree", "places.css")),
    get("/fights/slip?monster={monster}&monster={rival}", SEES),
]

_SEASON, _RESULTS = "/tables/{table}/season", "/tables/{table}/results"

_SEASONS = [
    *(get(path, SITS) for path in (_SEASON, f"{_SEASON}/standings.pdf")),
    get("/fights/{fight}/newspaper.pdf", SITS),
    get("/fights/{loose_fight}/newspaper.pdf", Who("owner")),
    *(get(f"{_SEASON}/{page}", HOSTS) for page in ("new", "certificates.pdf")),
    post(f"{_SEASON}/new", HOSTS, kind="knock-out", monster=_PAIR),
    post(f"{_SEASON}/settings", HOSTS, name="Renamed"),
    post(f"{_SEASON}/join", HOSTS, monster="{monster}"),
    *(post(f"{_SEASON}/{deed}", HOSTS) for deed in ("round", "end", "reopen", "delete")),
    *(get(path, HOSTS) for path in (_RESULTS, f"{_RESULTS}/{{fight}}")),
    post(_RESULTS, HOSTS, winner="{monster}", monster="{rival}"),
    post(f"{_RESULTS}/{{fight}}", HOSTS, verdict="0"),
    post(f"{_RESULTS}/{{loose_fight}}", Who("", HOSTS.forbidden), verdict="0"),
    post(f"{_RESULTS}/{{fight}}/remove", HOSTS),
]

_ENCOUNTER, _WOUNDS = "/encounters/{encounter}", "/tables/{table}/wounds"

_GAME_MASTERS = [
    get("/tables/{table}/game-master", HOSTS),
    post("/tables/{table}/monsters/{villain}/hide", HOSTS, hidden="yes"),
    post("/tables/{table}/monsters/{monster}/hide", Who("", HOSTS.forbidden), hidden="yes"),
    post("/monsters/{monster}/npc", Who("host", SEES.allowed), npc="yes"),
    post("/monsters/{loose}/npc", OWNS_LOOSE, npc="yes"),
    get(_WOUNDS, SITS),
    post(f"{_WOUNDS}/rest", HOSTS, rest="fully"),
    post(f"{_WOUNDS}/{{monster}}", HOSTS, **{"q-life": "3"}),
    post("/encounters", SEES, monster=_PAIR),
    post("/encounters", Who("host"), monster=_PAIR, encounter="{encounter}"),
    get(_ENCOUNTER, Who("host")),
    post(_ENCOUNTER, Who("host"), name="Renamed"),
    *(
        post(f"{_ENCOUNTER}/{deed}", Who("host"))
        for deed in ("moves", "moves/0/remove", "start", "delete", "restore")
    ),
]

_CATALOGUE_KEEPERS = {
    "table={kaiju_table}": HOSTS,
    "monster={kaiju}": Who("host", SEES.allowed),
    "monster={loose_kaiju}": EDITS_LOOSE,
}

_SCORES = {f"attributes-{name}": "5" for name in ("strength", "reflexes", "health", "mind")}

_GAMES = [
    *(get(f"/worksheet{part}", ANYONE) for part in ("", "/sums")),
    *(get(f"/worksheet{part}?table={{table}}", HOSTS) for part in ("", "/sums")),
    get("/worksheet?saved={monster}", SEES),
    post("/worksheet?table={table}", HOSTS, name="Rex", **_SCORES),
    *(get(f"/dice/attack?seed=1&{side}={{monster}}", SEES) for side in ("monster", "target")),
    *(get(f"/savage-kaiju/dice?seed=1&{side}={{kaiju}}", SEES) for side in ("monster", "target")),
    get(f"{_CATALOGUE}?table={{kaiju_table}}", SITS),
    get(f"{_CATALOGUE}?monster={{kaiju}}", EDITS),
    *(
        request
        for query, who in _CATALOGUE_KEEPERS.items()
        for request in (
            get(f"{_CATALOGUE}/abilities?{query}", who),
            post(f"{_CATALOGUE}/buildings?{query}", who, name="Shed", toughness="9"),
            post(f"{_CATALOGUE}/edges/remove?entry=Brute&{query}", who),
        )
    ),
    post("/gss/glossary", ANYONE, shelf="traits", name="Huge", text="Very big."),
]

_FILES = [
    post("/import", ANYONE, 200, files=_FILE),
    post("/api/v1/check", ANYONE, 200, file=_FILE),
    post("/api/v1/print?layout=card", ANYONE, 200, file=_FILE),
    get("/network", ANYONE),
    post("/network", KEEPER, 422, address="10.0.0.5"),
    get("/backup", KEEPER),
    get("/backup.zip", KEEPER),
    get("/backup/restored", KEEPER),
    post("/backup", KEEPER, 422, backup=b"not a zip"),
]

REQUESTS = [
    *(get(path, ANYONE) for path in _OPEN_PAGES),
    get("/odds/words", ANYONE, 303),
    post("/language", ANYONE, speak="en"),
    *_MONSTERS,
    *_LINKS,
    *_TABLES,
    *_ROOM,
    *_PLAYERS,
    *_FIGHTS,
    *_LADDER,
    *_MATCHES,
    *_SEASONS,
    *_GAME_MASTERS,
    *_GAMES,
    *_FILES,
]
