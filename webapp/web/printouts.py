"""Sending something to print that has no choices but its paper and its ink."""

from collections.abc import Callable, Iterable
from datetime import date

from flask import make_response, request, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import language
from webapp.printing.job import Job
from webapp.printing.markup import Section
from webapp.printing.options import PrintOptions
from webapp.web import workers
from webapp.web.downloads import download
from webapp.web.pages.printing import can_print, file_name, pdf_of, remember_paper, usual_paper
from webapp.web.templating import tell


def send_printout(
    title: str, lay_out: Callable[[PrintOptions], Iterable[Section]]
) -> ResponseReturnValue:
    """Send a PDF, or where none can be made, the same pages for the browser's print dialog.

    A worker calls `lay_out`, so it must be a module's function, or a `partial` of one.
    """
    asked = {name: request.args[name] for name in ("paper", "ink") if request.args.get(name)}
    options, has_engine = PrintOptions.read({"paper": usual_paper(), **asked}), can_print()
    with workers.job() as spread:
        job = Job(str(title), next(spread(_sections, [lay_out], [options])), options)
        if not has_engine:
            return remember_paper(make_response(job.html(url_for("static", filename=""))))
        printed = pdf_of(job, spread)
    for warning in printed.warnings:
        tell(warning)
    return remember_paper(download(printed.pdf, file_name(job), "pdf"))


def day_of(moment: float) -> str:
    """Return a date such as "2 March 2027", by this server's clock."""
    from babel.dates import format_date

    return format_date(date.fromtimestamp(moment), "long", language().locale)


def _sections(
    lay_out: Callable[[PrintOptions], Iterable[Section]], options: PrintOptions
) -> tuple[Section, ...]:
    return tuple(lay_out(options))
