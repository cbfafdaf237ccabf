"""The tracker: one fight as it stands, and every tap that changes it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from flask import (
    Blueprint,
    Response,
    abort,
    get_template_attribute,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.art.picture import picture_of
from webapp.core.fight.commentary import Line, Tone
from webapp.core.fight.credit import lines_of
from webapp.core.fight.dice import Roll
from webapp.core.fight.handicaps import HANDICAP_KEY
from webapp.core.fight.moves import JOIN, OVERRULINGS, SET_GAUGE, SET_PLACE, Move, Step
from webapp.core.fight.questions import Question
from webapp.core.fight.recovery import WOUND_KEY
from webapp.core.fight.tracker import Fight, Tracker
from webapp.errors import Fault, Refusal
from webapp.i18n import _, lazy
from webapp.storage.fights import monster_ids_in, monster_in, save_fight
from webapp.storage.monsters import with_photo
from webapp.storage.tables import GameTable, get_table
from webapp.web import saving
from webapp.web.access import db, open_monster, saved_id
from webapp.web.downloads import shown_picture
from webapp.web.fights.access import given_answers, open_fight, open_tracker, revision_of
from webapp.web.fights.coaching import Coaching
from webapp.web.fights.line_up import shelves_for, start_rematch
from webapp.web.fights.roles import (
    UNDO,
    Role,
    Say,
    as_entered,
    check_entry,
    check_typed,
    reveal,
    sets_handicaps,
)
from webapp.web.fights.scene import Scene, has_map
from webapp.web.fights.wounds import Carried
from webapp.web.fragments import html_once, once
from webapp.web.seasons.access import ruling_on

# A line, with a name that stays the same as the story grows, so that opened sums stay open.
Told = tuple[str, Line]


@dataclass(frozen=True)
class News:
    """The lines and the rolls of one tap."""

    lines: list[Told]
    rolls: list[Roll]


def news_of(fight: Fight) -> News:
    """All that came of the last tap."""
    steps = [each.step for each in fight.played if each.tap == fight.last_tap]
    news = News(_told(fight, steps), [roll for step in steps for roll in step.rolls])
    if pending := fight.pending:
        news.lines.extend((f"pending-{index}", line) for index, line in enumerate(pending.lines))
        news.rolls.extend(pending.rolls)
    return news


def chapters_of(fight: Fight, *, with_news: bool = True) -> list[list[Told]]:
    """The lines, oldest first, with a new chapter for each round."""
    steps = (each.step for each in fight.played if with_news or each.tap != fight.last_tap)
    return _by_round(_told(fight, steps))


def doers_of(fight: Fight) -> dict[str, str]:
    """Who made each move, by the name of its first line. An overruling's own words say so."""
    moves = ((each.step.number, each.step.move) for each in fight.played if each.step.lines)
    return {f"{n}-0": move.doer for n, move in moves if move.doer and move.offer not in OVERRULINGS}


def chapters(lines: Iterable[Line]) -> list[list[Told]]:
    """Group a simulated fight's lines by round."""
    return _by_round((str(index), line) for index, line in enumerate(lines))


def _by_round(lines: Iterable[Told]) -> list[list[Told]]:
    """Whatever comes before the first round is told with it."""
    rounds: list[list[Told]] = []
    begun = False
    for name, line in lines:
        if not rounds or (begun and line.tone is Tone.ROUND):
            rounds.append([])
        begun = begun or line.tone is Tone.ROUND
        rounds[-1].append((name, line))
    return rounds


def _told(fight: Fight, steps: Iterable[Step]) -> list[Told]:
    phrases = fight.game.referee().phrases
    return [
        (f"{step.number}-{index}", line)
        for step in steps
        for index, line in enumerate(lines_of(step, phrases))
    ]


blueprint = Blueprint("ringside", __name__, url_prefix="/fights/<fight_id>")

_TOO_LATE = Fault("move", lazy("The fight had already moved on, so that tap didn't count."))
_NOTHING_SENT = Move("")


@blueprint.get("")
def show(fight_id: str) -> ResponseReturnValue:
    """The tracker's page, or for a phone that has `seen` it, just the pieces if they changed."""
    revision = revision_of(fight_id)
    if request.args.get("seen") == str(revision):
        return "", 204
    # All who follow share this tracker, so it is only ever read.
    tracker = once(("tracker", fight_id), revision, lambda: open_tracker(fight_id))
    say = Role(tracker).say
    pieces = html_once(("fight", fight_id, say), revision, lambda: _pieces(tracker, say))
    return pieces if "seen" in request.args else _page(tracker, pieces)


@blueprint.get("/story")
def story(fight_id: str) -> str:
    """Show a fight's whole commentary."""
    fight = open_fight(fight_id, steps=None)
    story = {"chapters": chapters_of(fight), "doers": doers_of(fight)}
    return render_template("pages/fights/story.html", fight=fight, **story)


@blueprint.get("/pictures/<int:seat>")
def picture(fight_id: str, seat: int) -> Response:
    """Send a fighter's picture, as it was when it entered."""
    if seat >= open_fight(fight_id).seats:
        abort(404)
    image = picture_of(monster_in(db(), fight_id, seat))
    return shown_picture(image.data, image.media_type)


@blueprint.get("/place/<int:seat>")
def place(fight_id: str, seat: int) -> str:
    """Offer every free place of the map for one figure."""
    tracker = open_tracker(fight_id)
    Role(tracker).check_move(SET_PLACE)
    if not (scene := Scene.of(tracker)) or seat not in scene.figures:
        abort(404, _("That fighter is not on a map. Go back to the fight."))
    chosen = {"seat": seat, "name": scene.view.fighters[seat].name}
    return render_template("pages/fights/place.html", fight=tracker.fight, scene=scene, **chosen)


@blueprint.get("/odds")
def odds(fight_id: str) -> dict[str, str]:
    """Send an offer's odds with the answers so far, in figures and as its sheet shows them."""
    tracker = open_tracker(fight_id)
    figures = tracker.ring.odds(tracker.last, _move())
    shown = get_template_attribute("pages/odds.html", "forecast")(figures)
    return {"odds": str(figures), "html": shown}


@blueprint.post("/move")
def move(fight_id: str) -> ResponseReturnValue:
    """Make a move."""
    sent = _move()
    return _tap(fight_id, partial(_play, sent), lambda role: role.check_move(sent.offer), sent)


@blueprint.post("/roll")
def roll(fight_id: str) -> ResponseReturnValue:
    """Take what real dice show, or roll them on screen."""
    return _tap(fight_id, _enter_roll, Role.check_roll)


@blueprint.post("/undo")
def undo(fight_id: str) -> ResponseReturnValue:
    """Take back the last tap."""
    return _tap(fight_id, Tracker.undo, Role.check_undo, Move(UNDO))


@blueprint.post("/computer")
def computer(fight_id: str) -> ResponseReturnValue:
    """Let the computer play on."""
    return _tap(fight_id, Tracker.let_computer_play, Role.check_part)


@blueprint.post("/player")
def player(fight_id: str) -> ResponseReturnValue:
    """Hand a seat to the computer, or take it back."""
    seat, leave = request.form.get("seat", -1, type=int), request.form.get("by") == "computer"
    return _tap(
        fight_id,
        lambda tracker: tracker.leave_to_computer(seat, leave),
        lambda role: role.check_seat(seat),
    )


@blueprint.post("/dice")
def dice(fight_id: str) -> ResponseReturnValue:
    """Switch between real dice and the screen's."""
    is_real = request.form.get("dice") == "real"
    return _tap(fight_id, lambda tracker: tracker.use_real_dice(is_real), Role.check_dice)


@blueprint.post("/coach")
def coach(fight_id: str) -> ResponseReturnValue:
    """Send the coach away, or call it back."""
    is_wanted = request.form.get("coach") == "back"
    return _tap(fight_id, lambda tracker: tracker.use_coach(is_wanted), Role.check_part)


@blueprint.get("/join")
def choose_latecomer(fight_id: str) -> str:
    """Offer the monsters that could join, and once one is picked, ask about it."""
    return _latecomer_page(open_tracker(fight_id))


@blueprint.post("/join")
def join(fight_id: str) -> ResponseReturnValue:
    """Seat a latecomer. Others play on meanwhile, so this minds only that the seat is free."""
    tracker, ref = open_tracker(fight_id), request.form.get("monster", "")
    before = tracker.fight
    table = get_table(db(), before.table_id) if before.table_id else None
    monster = with_photo(db(), ref, as_entered(ref, table))
    try:
        (role := Role(tracker)).check_latecomer(ref)
        check_entry(ref, table)
        answers = {key: text for key, text in given_answers().items() if _may_answer(key, table)}
        role.sign(JOIN)
        if request.form.get("seat") == str(before.seats):
            asked = tracker.ring.with_latecomer(tracker.last, monster).entry_questions()
            check_typed(before.table_id, asked, answers)
            saving.check_fights(db(), before.collection, [monster])
            ids = [*monster_ids_in(db(), fight_id), saved_id(ref)]
            carried = Carried(before.table_id, ids, [*tracker.ring.monsters, monster])
            wounded = answers | carried.answers(before.seats)
            tracker.join(monster, wounded, computer="computer" in request.form)
            if save_fight(db(), before, tracker.fight, tracker.ring.monsters, saved_id(ref)):
                carried.go_into(fight_id, before.seats)
                reveal([ref], table)
                return _go_to(fight_id)
        tracker = open_tracker(fight_id)
        is_seated = request.form.get("seat") == str(tracker.fight.seats - 1)
        if is_seated and tracker.ring.monsters[-1] == monster.changed(picture=""):
            return _go_to(fight_id)  # by the first half of a double tap
        raise Refusal(_("The fight moved on just then. Tap Join again."))
    except Refusal as refusal:
        return _latecomer_page(open_tracker(fight_id), refusal.faults), 422


@blueprint.post("/rematch")
def rematch(fight_id: str) -> ResponseReturnValue:
    """Go to this fight's rematch, and start it if nobody has."""
    tracker = open_tracker(fight_id, steps=None)
    Role(tracker).check_part()
    return _go_to(start_rematch(tracker.fight))


def _tap(
    fight_id: str,
    change: Callable[[Tracker], None],
    check: Callable[[Role], None],
    sent: Move = _NOTHING_SENT,
) -> ResponseReturnValue:
    """Make a change that passes its `check`, if the page showed the fight as it still is."""
    tracker = open_tracker(fight_id)
    before = tracker.fight
    if request.form.get("revision") == str(before.revision):
        check(role := Role(tracker))
        role.sign(sent.offer)
        try:
            change(tracker)
        except Refusal as refusal:
            return _refused(fight_id, refusal.faults, sent), 422
        if save_fight(db(), before, tracker.fight):
            return _go_to(fight_id)
    # A typed number still makes sense. A move may now be somebody else's, so it is not offered.
    typed = sent if sent.offer == SET_GAUGE else _NOTHING_SENT
    return _refused(fight_id, [_TOO_LATE], typed), 409


def _latecomer_page(tracker: Tracker, faults: Sequence[Fault] = ()) -> str:
    fight, ref = tracker.fight, request.values.get("monster", "")
    monster = open_monster(ref) if ref else None
    questions: Sequence[Question] = ()
    try:
        if monster:
            Role(tracker).check_latecomer(ref)
            questions = tracker.ring.with_latecomer(tracker.last, monster).entry_questions()
    except Refusal as refusal:
        monster, faults = None, refusal.faults
    table = get_table(db(), fight.table_id) if fight.table_id else None
    return render_template(
        "pages/fights/latecomer.html",
        fight=fight,
        ref=ref,
        monster=monster,
        questions=[each for each in questions if _may_answer(each.key, table)],
        answers=given_answers(),
        faults=faults,
        shelves=None if monster else shelves_for(fight.game, table),
    )


def _may_answer(key: str, table: GameTable | None) -> bool:
    """A latecomer's wounds come from its table's records, and not everyone may set a handicap."""
    return sets_handicaps(table) if key.startswith(HANDICAP_KEY) else not key.startswith(WOUND_KEY)


def _move() -> Move:
    return Move(request.values.get("offer", ""), given_answers())


def _play(move: Move, tracker: Tracker) -> None:
    offers = tracker.view.offers if tracker.view else ()
    asked = (question for each in offers if each.key == move.offer for question in each.questions)
    check_typed(tracker.fight.table_id, asked, move.answers)
    is_explained = request.form.get("pace") == "roll-by-roll"
    (tracker.play_roll_by_roll if is_explained else tracker.play)(move)


def _enter_roll(tracker: Tracker) -> None:
    if on_screen := request.form.get("screen"):
        tracker.roll("", rest=on_screen == "rest")
    elif all(typed := [each.strip() for each in request.form.getlist("roll")]) and typed:
        tracker.roll(" ".join(typed))
    else:
        raise Refusal(_("Fill in what you rolled, or let the screen roll it."), "roll")


def _page(tracker: Tracker, pieces: Markup) -> str:
    return render_template(
        "pages/fights/ringside.html",
        fight=tracker.fight,
        pieces=pieces,
        has_map=has_map(tracker),
        ruling=ruling_on(tracker.fight),
    )


def _refused(fight_id: str, faults: Sequence[Fault], sent: Move) -> str:
    """The page with the form that was `sent` open, as it was filled in."""
    tracker = open_tracker(fight_id)
    return _page(tracker, Markup(_pieces(tracker, Role(tracker).say, faults, sent)))


def _pieces(
    tracker: Tracker, say: Say, faults: Sequence[Fault] = (), sent: Move = _NOTHING_SENT
) -> str:
    return render_template(
        "pages/fights/tracker.html",
        tracker=tracker,
        fight=tracker.fight,
        view=tracker.view,
        scene=Scene.of(tracker),
        coaching=Coaching.of(tracker),
        has_map=has_map(tracker),
        news=news_of(tracker.fight),
        chapters=chapters_of(tracker.fight, with_news=False),
        doers=doers_of(tracker.fight),
        say=say,
        version=None if faults else tracker.fight.revision,
        faults=faults,
        sent=sent,
        was_overruling=sent.offer in OVERRULINGS,
    )


def _go_to(fight_id: str) -> ResponseReturnValue:
    return redirect(url_for("ringside.show", fight_id=fight_id), 303)
