"""Having the workers simulate for a page, and remembering what they found."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping, Sequence
from threading import BoundedSemaphore, Lock
from typing import Any, NamedTuple, TypeVar

from webapp.core.document import Monster
from webapp.core.fight.balancing import even_out
from webapp.core.fight.handicaps import Handicap
from webapp.core.fight.simulation import Series
from webapp.core.game import Game
from webapp.games.registry import game_of_all
from webapp.i18n import _
from webapp.storage.documents import packed, unpacked
from webapp.web import workers
from webapp.workers.pool import Busy

T = TypeVar("T")

# A whole table reaches the review step together, and must leave the host room to print.
SIMULATIONS_AT_ONCE = 2
_ANSWERS_KEPT = 256

_places = BoundedSemaphore(SIMULATIONS_AT_ONCE)


class _Question(NamedTuple):
    simulate: Callable[..., Any]
    documents: tuple[str, ...]
    options: tuple[tuple[str, Hashable], ...]


_answers: OrderedDict[_Question, Any] = OrderedDict()  # the one used longest ago comes first
_remembering = Lock()


def simulated(simulate: Callable[..., T], monsters: Sequence[Monster], /, **options: Hashable) -> T:
    """Return `simulate(game, monsters, **options)`, if there is a place to work it out."""
    question = _question(simulate, monsters, options)
    if not (found := _remembered([question])):
        if not _places.acquire(blocking=False):
            raise Busy(_("Lots of practice fights are going on. Wait a moment, and try again."))
        try:
            found = _worked_out([question])
        finally:
            _places.release()
    answer: T = found[question]
    return answer


def simulated_for_host(
    simulate: Callable[..., T], cases: Sequence[tuple[Sequence[Monster], Mapping[str, Hashable]]]
) -> list[T]:
    """Return the answer for each line-up and its options, using every worker.

    The whole room waits for these, so they don't queue behind the players' simulations.
    """
    questions = [_question(simulate, monsters, options) for monsters, options in cases]
    found = _remembered(questions)
    if missing := [each for each in dict.fromkeys(questions) if each not in found]:
        found |= _worked_out(missing)
    return [found[each] for each in questions]


def fair_handicaps(
    game: Game[Any], monsters: Sequence[Monster], /, **answers: str
) -> tuple[Handicap, ...]:
    """The handicaps that the site gives a line-up. They are the same whoever asks, and whenever."""
    return even_out(Series(game, monsters, 0, game.referee().like_people, answers))


def _question(
    simulate: Callable[..., Any], monsters: Sequence[Monster], options: Mapping[str, Hashable]
) -> _Question:
    documents = tuple(packed(monster.changed(picture="")) for monster in monsters)
    return _Question(simulate, documents, tuple(options.items()))


def _remembered(questions: Sequence[_Question]) -> dict[_Question, Any]:
    with _remembering:
        found = {each: _answers[each] for each in questions if each in _answers}
        for each in found:
            _answers.move_to_end(each)
    return found


def _worked_out(questions: Sequence[_Question]) -> dict[_Question, Any]:
    with workers.job() as spread:
        found = dict(zip(questions, spread(_answer, questions), strict=True))
    with _remembering:
        _answers.update(found)
        while len(_answers) > _ANSWERS_KEPT:
            _answers.popitem(last=False)
    return found


def _answer(question: _Question) -> Any:
    monsters = [unpacked(document) for document in question.documents]
    return question.simulate(game_of_all(monsters), monsters, **dict(question.options))
