"""Export: some monsters, or a table's, as a file of any format."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.fields import NAME_LIMIT
from webapp.exchange.writing import FORMATS, format_named
from webapp.i18n import _, ngettext
from webapp.web import downloads, workers
from webapp.web.access import open_table
from webapp.web.choices import MANY_MONSTERS, chosen_monsters, own_monsters, with_photos

blueprint = Blueprint("exporting", __name__)


@blueprint.get("/export")
def download() -> ResponseReturnValue:
    """The file. Without a format, or with no monsters, a page on which to choose them."""
    chosen = chosen_monsters()
    if not request.args.get("format"):
        return _page(chosen)
    file_format = format_named(request.args["format"])
    if not chosen:
        return _page(chosen, _("There is nothing to put in the file. Pick a monster first.")), 400
    monsters = [monster for _ref, monster in with_photos(chosen)]
    arguments, name = (file_format.extension, monsters), _file_name(monsters)
    data = (
        workers.run(_written, *arguments) if len(chosen) > MANY_MONSTERS else _written(*arguments)
    )
    return downloads.download(data, name, file_format.extension, file_format.media_type)


def _written(extension: str, monsters: list[Monster]) -> bytes:
    return FORMATS[extension].write(monsters)


def _page(chosen: list[tuple[str, Monster]], trouble: str = "") -> str:
    own, pages = ([], None) if chosen else own_monsters(request.args.get("q", "")[:NAME_LIMIT])
    return render_template(
        "pages/exchange/export.html",
        offered=chosen or [(saved.id, saved.monster) for saved in own],
        pages=pages,
        formats=FORMATS.values(),
        trouble=trouble,
    )


def _file_name(monsters: list[Monster]) -> str:
    if request.args.get("table") and not request.args.get("monster"):
        return open_table(request.args["table"]).name
    return (
        monsters[0].title
        if len(monsters) == 1
        else ngettext("{count} monster", "{count} monsters", len(monsters))
    )
