"""Help for a host whose players can't connect, and the choice of the address that they use."""

import sys

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import _
from webapp.web.access import visitor
from webapp.web.addresses import site_origin
from webapp.web.lan import lan
from webapp.web.templating import tell

blueprint = Blueprint("network", __name__)


@blueprint.get("/network")
def index() -> str:
    """Show what to try when phones can't connect."""
    return _page()


@blueprint.post("/network")
def choose() -> ResponseReturnValue:
    """Have every link and QR code name another of this computer's addresses."""
    if not visitor().runs_the_server:
        abort(403, _("Only whoever runs this Stompsheet can change its address."))
    shared = lan()
    if not shared or not shared.choose(request.form.get("address", "")):
        return _page(_("This computer doesn't have that address now. Choose another.")), 422
    tell(_("Links and QR codes now lead to {address}.", address=site_origin()))
    return redirect(url_for(".index", table=_table_id()), 303)


def _table_id() -> str | None:
    """The table that they came from, to go back to."""
    table_id = request.args.get("table")
    return table_id if table_id and visitor().right_at(table_id) else None


def _page(fault: str = "") -> str:
    return render_template(
        "pages/network/index.html",
        fault=fault,
        origin=site_origin(),
        platform=sys.platform,
        table_id=_table_id(),
    )
