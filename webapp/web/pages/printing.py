"""The print page: what a request orders, its preview, and the PDF, made by the workers.

All of it travels in one response, so no server has to remember a job.
"""

import json
import logging
import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from queue import SimpleQueue
from threading import Event, Thread

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import escape

from webapp.core.document import Monster, monster_file
from webapp.core.paper import Piece
from webapp.errors import Fault, Refusal
from webapp.games.registry import DEFAULT_GAME, game_named, notices_for, report_on
from webapp.i18n import _, language, speaking, spoken_in
from webapp.i18n.languages import Language, language_asked_for, language_for, languages
from webapp.printing.engines import Engine, NoEngine, can_make_pdfs
from webapp.printing.job import Job, Printed, Progress, print_pdf
from webapp.printing.layouts.battlefield import games_in_play
from webapp.printing.layouts.roster import own_roster
from webapp.printing.markup import Section, styles_of
from webapp.printing.options import (
    COPY_LIMIT,
    MONSTER_PARTS,
    USUAL_PARTS,
    Layout,
    Paper,
    PrintOptions,
)
from webapp.storage.players import players_of
from webapp.storage.tables import GameTable
from webapp.web import workers
from webapp.web.access import db, is_starter, open_saved, open_table, visitor
from webapp.web.choices import chosen_monsters, own_monsters, with_photos
from webapp.web.downloads import download
from webapp.web.guards.sizes import hold_big_place
from webapp.web.templating import tell
from webapp.workers.pool import Abandoned, Busy, Died, Spread


def job_of(
    monsters: Sequence[Monster],
    options: PrintOptions,
    spread: Spread,
    spoken: Sequence[Language] = (),
) -> Job:
    """Have a worker turn monsters into a job's HTML. `spoken` may give each sheet's language."""
    job: Job = next(spread(Job.of, [monsters], [options], [spoken]))
    return job


def pdf_of(job: Job, spread: Spread, progress: Progress | None = None) -> Printed:
    """Have the workers turn a job into its PDF."""
    return job.pdf(progress, spread, bind=spread)


@cache
def can_print() -> bool:
    """A worker finds out with a trial, which leaves it warm and the server without an engine."""
    try:
        workers.pool().run(print_pdf, [game_named(DEFAULT_GAME).mascot.monster], PrintOptions())
    except NoEngine:
        return False
    except Died:
        raise  # which settles nothing
    except Busy:
        return can_make_pdfs()
    return True


_PAPER_COOKIE = "paper"
_A_YEAR = 365 * 86_400
_REGION = re.compile(r"-([A-Z]{2}|\d{3})\b")
_BLANK_LAYOUTS = ("sheet", "half")


@dataclass(frozen=True)
class Order:
    """What a request asks to have printed."""

    chosen: list[tuple[str, Monster]]
    table: GameTable | None
    options: PrintOptions
    faults: tuple[Fault, ...] = ()  # in the arguments; `options` has the usual values for those
    lang: Language | None = None  # for all of it, if one was asked for
    players_languages: Mapping[str, Language] = field(default_factory=dict)  # by monster

    @property
    def monsters(self) -> list[Monster]:
        return [monster for _ref, monster in self.chosen]

    @property
    def pieces(self) -> list[Piece]:
        """What the games in play offer. Where two use one key, one tick chooses both."""
        games = games_in_play(self.monsters, self.options.game)
        return list(
            {piece.key: piece for game in games for piece in game.printables().pieces}.values()
        )

    @property
    def offered(self) -> list[str]:
        return [*MONSTER_PARTS, *(piece.key for piece in self.pieces)]

    def with_photos(self) -> "Order":
        """Return the order as `job` needs it."""
        return replace(self, chosen=with_photos(self.chosen))

    def job(self, spread: Spread = map) -> Job:
        """Return the job to print, or refuse an order that has faults."""
        if self.faults:
            raise Refusal.of(self.faults)
        with speaking(self.lang or language()):
            return self._job(spread)

    def _job(self, spread: Spread) -> Job:
        if not self.chosen and self.options.layout in _BLANK_LAYOUTS:
            return Job.blank(games_in_play([], self.options.game)[0], self.options)
        if self.table and self.options.layout is Layout.WORKSHEET:
            # It has the table's budget and limits, even before anyone has a monster there.
            unbuilt = self.table.seated(self.table.game.blank(""))
            return job_of([unbuilt], self.options, spread)
        own = {} if self.lang else self.players_languages
        spoken = [own.get(ref, language()) for ref, _monster in self.chosen]
        job = job_of(self.monsters, self.options, spread, spoken)
        if self.table and self.chosen:
            return replace(job, title=f"{self.table.name}: {job.title.rpartition(': ')[2]}")
        return job


def read_order(*, guess_layout: bool = False) -> Order:
    """Without a layout it is record sheets, or with `guess_layout` what is likeliest wanted."""
    chosen, arguments = chosen_monsters(), request.args
    by_table = arguments.get("table") and not any(arguments.getlist("monster"))
    table = open_table(arguments["table"]) if by_table else None
    usual: dict[str, object] = {"paper": usual_paper()}
    if guess_layout and (table or chosen):
        usual["layout"] = "figures" if len(chosen) == 1 and not table else "pack"
    if table and not chosen:
        usual["game"] = table.game.key
    given: dict[str, object] = {
        name: arguments[name] for name in PrintOptions.model_fields if arguments.get(name)
    }
    if "parts" in arguments or "offered" in arguments:
        given["parts"] = arguments.getlist("parts")
    try:
        order = Order(chosen, table, PrintOptions.read(usual | given))
    except Refusal as refusal:
        faulty = {fault.field for fault in refusal.faults}
        sound = {name: value for name, value in given.items() if name not in faulty}
        order = Order(chosen, table, PrintOptions.read(usual | sound), refusal.faults)
    return _with_languages(_with_parts(order))


def remember_paper(response: Response) -> Response:
    """Keep the chosen paper in a cookie."""
    if (paper := request.args.get("paper", "").lower()) in tuple(Paper):
        response.set_cookie(_PAPER_COOKIE, paper, max_age=_A_YEAR, httponly=True, samesite="Lax")
    return response


def _with_parts(order: Order) -> Order:
    """The form says what it `offered`: a part that it never showed has not been unticked."""
    ticked = order.options.parts
    if ticked is not None and "offered" not in request.args:
        return order
    shown = request.args.get("offered", "").split(",")
    usual = (*USUAL_PARTS, *(piece.key for piece in order.pieces))
    parts = (*(ticked or ()), *(part for part in usual if part not in shown))
    return replace(order, options=order.options.changed(parts=parts))


def _with_languages(order: Order) -> Order:
    """The visitor's own sheets are in the language that they read now."""
    me = visitor()
    owners = players_of(db(), [ref for ref, monster in order.chosen if monster.player])
    others = {
        ref: spoken
        for ref, player in owners.items()
        if (spoken := language_for(player.language))
        and spoken is not language()
        and player != me.player_at(player.table_id)
    }
    order = replace(order, players_languages=others)
    try:
        tag = request.args.get("lang")
        return replace(order, lang=language_asked_for(tag, "lang")) if tag else order
    except Refusal as refusal:
        return replace(order, faults=(*order.faults, *refusal.faults))


def usual_paper() -> Paper:
    """Return the paper that was chosen last, or else that of the browser's region."""
    if (remembered := request.cookies.get(_PAPER_COOKIE, "")) in tuple(Paper):
        return Paper(remembered)
    tags = [tag.upper() for tag in request.accept_languages.values()] or ["EN"]
    first = tags[0].partition("-")[0]
    # Many browsers add "en-US" as a last resort, which says nothing of where they are.
    for tag in tags:
        if tag.startswith(f"{first}-") and (region := _REGION.search(tag)):
            return Paper.usual_in(region[1])
    return Paper.LETTER if first in ("EN", "*") else Paper.A4


News = dict[str, object]


def file_name(job: Job) -> str:
    """Its title, less the colon that some systems forbid."""
    return " - ".join(job.title.rsplit(": ", 1))


def news_of(
    make_job: Callable[[Spread], Job], place: AbstractContextManager[Spread]
) -> Iterator[str]:
    """Yield JSON lines: a job's progress, and then its PDF or why there is none."""
    news: SimpleQueue[News | None] = SimpleQueue()
    abandoned = Event()

    def progress(done: int, total: int) -> None:
        if abandoned.is_set():
            raise Abandoned
        news.put({"done": done, "total": total})

    def work() -> None:
        try:
            with place as spread:
                job = make_job(spread)
                printed = pdf_of(job, spread, progress)
            pdf = b64encode(printed.pdf).decode()
            news.put({"name": file_name(job), "warnings": printed.warnings, "pdf": pdf})
        except Abandoned:
            pass
        except Refusal as refusal:
            news.put({"message": str(refusal.faults[0].message)})
        except Exception:
            logging.getLogger(__name__).exception("A print job failed")
            news.put({"message": _("Something broke on our side. Please try again.")})
        finally:
            news.put(None)

    Thread(target=spoken_in, args=(language(), work), daemon=True).start()
    try:
        for item in iter(news.get, None):
            yield f"{json.dumps(item)}\n"
    finally:
        abandoned.set()


blueprint = Blueprint("printing", __name__)
blueprint.after_request(remember_paper)

_MONSTERS_PREVIEWED = 8
_QUICK_PHOTOS = 2_000_000  # characters in a preview, which is made in the request's own thread
_UNCOMMON_LETTER = re.compile("[^\x00-\u017f\u2010-\u2033]")


@blueprint.get("/print")
def index() -> ResponseReturnValue:
    """Show the choices for printing."""
    order = read_order(guess_layout=True)
    return _print_page(order, order.faults), 400 if order.faults else 200


@blueprint.get("/print.pdf")
def pdf() -> ResponseReturnValue:
    """Send the PDF, or the print page with the reason that there is none."""
    order = read_order()
    if not can_print():
        return redirect(f"{url_for('.index')}?{_query()}&layout={order.options.layout}")
    try:
        with workers.job() as spread:
            job = order.with_photos().job(spread)
            printed = pdf_of(job, spread)
    except Busy as busy:
        return _print_page(order, busy.faults), 503, {"Retry-After": "5"}
    except Refusal as refusal:
        return _print_page(order, refusal.faults), 400
    if "offered" not in request.args:  # the print page has shown them already
        for warning in printed.warnings:
            tell(warning)
    return download(printed.pdf, file_name(job), "pdf")


@blueprint.get("/print/progress")
def progress() -> Response:
    """Send a job's progress and its PDF in one response, so that no server has to remember it."""
    lines = news_of(read_order().with_photos().job, workers.job())
    return Response(lines, mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


@blueprint.get("/print/pages")
def pages() -> ResponseReturnValue:
    """The job for a browser's own print dialog."""
    order = read_order()
    with workers.job() as spread:
        try:
            return order.with_photos().job(spread).html(url_for("static", filename=""))
        except Refusal as refusal:
            return _print_page(order, refusal.faults), 400


@blueprint.get("/print/preview")
def preview() -> str:
    """Show the first few monsters' pages."""
    order = read_order(guess_layout=True)
    sample = replace(order, chosen=order.chosen[:_MONSTERS_PREVIEWED], faults=()).with_photos()
    photos = sum(len(each.picture) for each in sample.monsters)
    try:
        if photos * order.options.copies > _QUICK_PHOTOS:
            hold_big_place()
        sections, message = sample.job().sections, ""
    except Refusal as refusal:
        sections, message = (), refusal.faults[0].message
    return render_template(
        "pages/printing/preview.html",
        sections=sections,
        styles=styles_of(sections),
        options=order.options,
        message=message,
        shown=len(sample.chosen),
        count=len(order.chosen),
    )


def _print_page(order: Order, faults: tuple[Fault, ...]) -> str:
    own, pages = ([], None) if order.table else own_monsters()
    games = games_in_play(order.monsters, None if order.chosen else order.options.game)
    roster = own_roster(games)
    return render_template(
        "pages/printing/index.html",
        order=order,
        options=order.options,
        faults=faults,
        offered=dict(order.chosen) | {saved.id: saved.monster for saved in own},
        pages=pages,
        labels={each: each.label for each in Layout}
        | ({Layout.ROSTER: roster.label} if roster else {}),
        blurbs={Layout.ROSTER: roster.blurb} if roster else {},
        monster_parts=MONSTER_PARTS,
        languages=languages().values(),
        game=games[0],
        copy_limit=COPY_LIMIT,
        notices=[*notices_for(order.monsters), *_font_warnings(order)],
        unlawful=[each.title for each in order.monsters if not report_on(each).legal],
        has_secrets=_has_secrets(order),
        cure="" if can_print() else Engine.usual().cure,
        query=_query(),
    )


def _has_secrets(order: Order) -> bool:
    """Whether the visitor would print anything that they keep from their players."""
    refs = (ref for ref, _monster in order.chosen if not is_starter(ref))
    seen = visitor().monsters_at(order.table.id) if order.table else map(open_saved, refs)
    guarded = (each for each in seen if each.revealed and each.keeps_secrets)
    return any(each.hidden or each.written.secrets for each in guarded)


def _query() -> str:
    return request.query_string.decode("ascii", "ignore")


def _font_warnings(order: Order) -> tuple[str, ...]:
    """Only a real print can tell which letters this computer lacks, so we print just those."""
    letters = sorted({letter for each in order.monsters for letter in _uncommon_letters(each)})
    if letters and can_print():
        trial = Job("", (Section("", escape(" ".join(letters[:2000]))),), order.options)
        with suppress(Refusal), workers.job() as spread:
            return pdf_of(trial, spread).warnings
    return ()


def _uncommon_letters(monster: Monster) -> list[str]:
    return _UNCOMMON_LETTER.findall(monster_file([monster]).decode())
