"""A visitor's choice of seeing odds in figures, as well as in words.

Every page holds both, and a class on its root shows the figures. So the pieces that phones share
are the same whatever each has chosen.
"""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.likelihood import likelihood

blueprint = Blueprint("exact_odds", __name__)
blueprint.add_app_template_global(likelihood)

_COOKIE = "odds"
_A_YEAR = 365 * 86_400


@blueprint.app_template_global()
def wants_exact_odds() -> bool:
    """Whether this visitor has chosen to see the figures."""
    return request.cookies.get(_COOKIE) == "exact"


@blueprint.get("/odds/<any(exact, words):shown>")
def choose(shown: str) -> ResponseReturnValue:
    """Remember the choice, and go `back` to a path of this site, or else to the page before."""
    path = request.args.get("back", "")
    back = request.host_url + path[1:] if path.startswith("/") else request.referrer or ""
    is_ours = back.startswith(request.host_url) and back.isprintable()
    response = redirect(back if is_ours else url_for("home.index"), 303)
    response.set_cookie(_COOKIE, shown, max_age=_A_YEAR, httponly=True, samesite="Lax")
    return response
