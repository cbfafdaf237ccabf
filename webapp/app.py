"""The app factory, which puts together the shared pages and those of each game."""

import os
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from flask import Flask

from webapp import assets
from webapp.games.gss import web as gss
from webapp.games.monster_island import web as monster_island
from webapp.games.odd_titans import web as odd_titans
from webapp.games.savage_kaiju import web as savage_kaiju
from webapp.games.the_island import web as the_island
from webapp.storage.database import Database
from webapp.storage.instance import database_url, instance_folder, secret_key
from webapp.web import errors, fragments, lan, languages, templating
from webapp.web.fights import (
    encounters,
    fairness,
    ladder,
    line_up,
    maps,
    matches,
    newspaper,
    ringside,
    slips,
    summons,
    wounds,
)
from webapp.web.game_pages import GamePages
from webapp.web.guards import cookies, proxy, rates, security, sizes
from webapp.web.pages import (
    api,
    backup,
    controls,
    dice,
    exact_odds,
    exporting,
    game_master,
    home,
    importing,
    links,
    monsters,
    network,
    pictures,
    players,
    printing,
    room,
    tables,
    versions,
)
from webapp.web.seasons import pages as seasons
from webapp.web.seasons import results
from webapp.web.wizard import cropping
from webapp.web.wizard import routes as wizard

_EACH_GAME: tuple[GamePages[Any], ...] = (
    monster_island.PAGES,
    savage_kaiju.PAGES,
    odd_titans.PAGES,
    gss.PAGES,
    the_island.PAGES,
)
GAME_PAGES = {pages.game.key: pages for pages in _EACH_GAME}

_BLUEPRINTS = (
    home.blueprint, monsters.blueprint, versions.blueprint, pictures.blueprint, wizard.blueprint,
    cropping.blueprint,
    tables.blueprint, links.blueprint, dice.blueprint, line_up.blueprint, ringside.blueprint,
    fairness.blueprint, printing.blueprint, importing.blueprint, exporting.blueprint,
    backup.blueprint, api.blueprint, room.blueprint, summons.blueprint, network.blueprint,
    matches.blueprint, slips.blueprint, players.blueprint, controls.blueprint, newspaper.blueprint,
    seasons.blueprint, results.blueprint, game_master.blueprint, encounters.blueprint,
    wounds.blueprint, maps.blueprint, languages.blueprint, exact_odds.blueprint,
    ladder.blueprint,
)  # fmt: skip


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Return the site. `config` overrides Flask's settings and ours."""
    config = config or {}
    folder = instance_folder(config.get("INSTANCE"))
    assets.declare_media_types()
    app = Flask(
        __name__,
        instance_path=str(folder),
        template_folder=assets.TEMPLATES,
        static_folder=assets.STATIC,
    )
    app.config.update(
        SHARED=os.environ.get("STOMPSHEET_SHARED", "").lower() not in ("", "0", "false", "no"),
        PUBLIC_URL=os.environ.get("STOMPSHEET_URL", ""),
        PROXIES=os.environ.get("STOMPSHEET_PROXIES", ""),
        LAN_URL="",  # `serve` sets this if it listens on one address,
        LAN_PORT=0,  # and this if it listens on them all
        DATABASE_URL=database_url(folder),
        SECRET_KEY=os.environ.get("STOMPSHEET_SECRET_KEY"),
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        SESSION_COOKIE_NAME="",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.config.update(config)
    app.secret_key = app.secret_key or secret_key(folder)
    app.extensions["database"] = Database(app.config["DATABASE_URL"], folder)
    templating.install(app)
    cookies.install(app)
    # In the order of their checks. The CSRF check, in `security`, is the first to read a body.
    for part in (languages, proxy, rates, sizes, security, lan, fragments, errors):
        part.install(app)
    app.extensions["games"] = GAME_PAGES
    own = (blueprint for pages in GAME_PAGES.values() for blueprint in pages.blueprints)
    for blueprint in (*_BLUEPRINTS, *own):
        app.register_blueprint(blueprint)
    return app
