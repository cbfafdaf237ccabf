"""Who may do what in a table's fight, and in whose name the story tells it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from flask import abort

from webapp.core.document import Monster
from webapp.core.fight.moves import JOIN, OVERRULINGS, Move
from webapp.core.fight.questions import Question, Text
from webapp.core.fight.tracker import Fight, Tracker
from webapp.errors import Fault, Refusal
from webapp.i18n import _
from webapp.storage.monsters import Saved, set_hidden
from webapp.storage.players import Player, players_at
from webapp.storage.running import Entrant, entrants_of
from webapp.storage.tables import Controls, GameTable, controls_of
from webapp.web.access import db, is_starter, open_monster, open_saved, visitor

HOST = "host"  # who a host's moves are by
UNDO = "undo"  # in the place of an offer's key

_DICE = re.compile(r"[-+d\d ]*")
_OPEN = Controls(anyone_moves=True, anyone_overrules=True)


@dataclass(frozen=True)
class Say:
    """What a visitor may do as a fight stands. Those with the same say are shown the same page."""

    takes_part: bool = True  # which lets them have a rematch
    chooses_dice: bool = True
    adds_latecomers: bool = True
    has_the_go: bool = True
    will_have_a_go: bool = False  # it is another's go now, but a fighter of theirs is still in
    overrules: bool = True
    undoes: bool = True
    hands_over: tuple[int, ...] = ()  # seats to offer the computer, or take back, beside the moves


class Role:
    """The visitor's place in one fight."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker, self._fight, self._me = tracker, tracker.fight, visitor()
        table_id = self._fight.table_id
        self._is_host = self._me.hosts(table_id)
        is_bound = table_id and not self._is_host
        self._controls = controls_of(db(), table_id) if table_id and is_bound else _OPEN
        self._players = {each.id: each for each in self._me.players_at(table_id)}

    @property
    def say(self) -> Say:
        """Return all that a page needs to know."""
        overrules, acting = self._controls.anyone_overrules, self._acting
        seats = sorted({*self._fight.computer, *(() if acting is None else (acting,))})
        own = () if overrules else (s for s in seats if s < self._fight.seats and self.moves(s))
        has_the_go = self.has_the_go
        return Say(
            takes_part=self.takes_part,
            chooses_dice=self.chooses_dice,
            adds_latecomers=self.adds_latecomers,
            has_the_go=has_the_go,
            will_have_a_go=not has_the_go and self._is_in_play,
            overrules=overrules,
            undoes=self.undoes,
            hands_over=tuple(own),
        )

    def moves(self, seat: int | None) -> bool:
        """Say whether they move a seat. What is nobody's monster is for whoever began the fight."""
        if seat is not None and seat >= self._fight.seats and self._is_game_masters(seat):
            return self._controls.anyone_overrules
        if self._controls.anyone_moves:
            return True
        if any(map(self.moves, self._leaders_of(seat))):
            return True
        entrant = self._entrant(seat)
        if entrant is None or entrant.collection is None:
            return self._began_it
        return is_mine(entrant.collection, entrant.player_id)

    @property
    def takes_part(self) -> bool:
        seats = (None, *range(self._fight.seats))
        return self._controls.anyone_overrules or any(map(self.moves, seats))

    @property
    def chooses_dice(self) -> bool:
        """Real dice show whatever is typed, so they are for whoever set the fight up to allow."""
        return self._controls.anyone_overrules or self._began_it

    @property
    def adds_latecomers(self) -> bool:
        """Nobody walks in on other players' fight, or sends for help when they are losing it."""
        if self._controls.anyone_overrules or self._controls.anyone_moves:
            return True
        return self._began_it and _are_all_mine(self._entrants)

    @property
    def has_the_go(self) -> bool:
        """Real dice are typed in by whoever's dice they are, or by whoever made the move."""
        if not (pending := self._fight.pending):
            return self.moves(self._acting)
        names = self._tracker.ring.referee.names
        if pending.need.who not in names:
            is_hosts = pending.move.offer in self._tracker.game_masters_keys or (
                (acting := self._acting) is not None and self._is_game_masters(acting)
            )
            return self._controls.anyone_overrules if is_hosts else self.takes_part
        return self._made(pending.move) or self.moves(names.index(pending.need.who))

    @property
    def undoes(self) -> bool:
        """A player takes back only their own tap, and never the host's."""
        if self._controls.anyone_overrules:
            return True
        if self._controls.anyone_moves:
            return self._last_tapped.by != HOST
        pending = self._fight.pending
        return self._made(self._last_tapped) or bool(pending and pending.typed and self.has_the_go)

    def check_move(self, offer: str) -> None:
        """Refuse a move that is not theirs to make."""
        if offer in (*OVERRULINGS, *self._tracker.game_masters_keys):
            _require(self._controls.anyone_overrules, _("Only the host can change that. Ask them."))
        else:
            _require(self.moves(self._acting), _("It isn't your monster's go. Wait for yours."))

    def check_roll(self) -> None:
        """Refuse dice that are not theirs to roll."""
        _require(self.has_the_go, _("Those are another player's dice. Wait for your own."))

    def check_undo(self) -> None:
        """Refuse to take back somebody else's tap."""
        _require(self.undoes, _("Only the host, or whoever made that move, can undo it."))

    def check_seat(self, seat: int) -> None:
        """Refuse to hand over a monster that is not theirs."""
        is_allowed = self._controls.anyone_overrules or self.moves(seat)
        _require(is_allowed, _("Only its own player or the host can hand that monster over."))

    def check_part(self) -> None:
        """Refuse one who is only watching."""
        _require(self.takes_part, _("Only the host and those who are in this fight can do that."))

    def check_dice(self) -> None:
        """Refuse to switch between real dice and the screen's for one who has no say in that."""
        _require(self.chooses_dice, _("The host, or whoever started this fight, chooses the dice."))

    def check_latecomer(self, ref: str) -> None:
        """Refuse a latecomer that is not theirs to bring in."""
        if not self.adds_latecomers:
            raise Refusal(_("Ask the host to bring a latecomer into this fight."))
        is_theirs = self.moves(None) if is_starter(ref) else _is_my_monster(ref)
        if not (is_theirs or self._controls.anyone_moves):
            raise Refusal(_("You can bring in your own monster. Ask the host to add any other."))

    def sign(self, offer: str = "") -> None:
        """Have the tracker record this visitor's next tap under their name."""
        if not self._fight.table_id or self._me.sees_everything:
            return
        phrases = self._fight.game.referee().phrases
        if not self._is_host and (player := self._player_for(offer)):
            self._tracker.sign(player.id, player.name)
            return
        # A parent and one child need no name beside each move.
        is_named = offer in OVERRULINGS or (
            (self._is_host or offer == UNDO) and players_at(db(), self._fight.table_id)
        )
        by, doer = (HOST, "the-host") if self._is_host else (self._me.collection, "a-guest")
        self._tracker.sign(by, phrases.plain(doer) if is_named else "")

    def _player_for(self, offer: str) -> Player | None:
        """Children who share a tablet pass it round, so a monster's move is its own player's."""
        if offer == UNDO:
            own = self._players.get(self._last_tapped.by)
        else:
            entrant = None if offer in (*OVERRULINGS, JOIN) else self._entrant(self._acting)
            own = self._players.get(entrant.player_id or "") if entrant else None
        return own or self._me.player_at(self._fight.table_id)

    @property
    def _is_in_play(self) -> bool:
        """Where no fighter has the go, as in a game that a game master runs, none is promised."""
        if self._acting is None or not (view := self._tracker.view):
            return False
        playing = (seat for seat, fighter in enumerate(view.fighters) if not fighter.out)
        ours = (seat for seat in playing if seat < self._fight.seats or self._leaders_of(seat))
        return any(self.moves(seat) for seat in ours if seat not in self._fight.computer)

    @property
    def _began_it(self) -> bool:
        return self._fight.collection == self._me.collection

    @property
    def _last_tapped(self) -> Move:
        fight = self._fight
        moves = [each.step.move for each in fight.played if each.tap == fight.last_tap]
        return [*moves, *([fight.pending.move] if fight.pending else [])][0]

    def _is_game_masters(self, seat: int) -> bool:
        return self._tracker.ring.at(self._tracker.last.state).is_game_masters(seat)

    def _leaders_of(self, seat: int | None) -> tuple[int, ...]:
        if seat is None or seat < self._fight.seats or not (view := self._tracker.view):
            return ()
        return view.fighters[seat].moved_with if seat < len(view.fighters) else ()

    def _made(self, move: Move) -> bool:
        return move.by == self._me.collection or move.by in self._players

    @property
    def _acting(self) -> int | None:
        return self._tracker.view.acting if self._tracker.view else None

    def _entrant(self, seat: int | None) -> Entrant | None:
        return (
            self._entrants[seat] if seat is not None and 0 <= seat < len(self._entrants) else None
        )

    @cached_property
    def _entrants(self) -> list[Entrant]:
        return entrants_of(db(), self._fight.id)


def sets_handicaps(table: GameTable | None) -> bool:
    """Say whether the visitor may make up a handicap, which is as good as overruling."""
    return not table or table.controls.anyone_overrules or visitor().hosts(table.id)


def hands_over(ref: str, table: GameTable | None) -> bool:
    """Say whether the visitor may leave a monster to the computer from the start of a fight."""
    if not table or table.controls.anyone_moves or visitor().hosts(table.id):
        return True
    return is_starter(ref) or _is_my_monster(ref)


def check_entry(ref: str, table: GameTable | None, *, computer: bool = False) -> None:
    """Refuse a monster that a player may not put into a table's fight, or not in this way."""
    if not table or visitor().hosts(table.id) or is_starter(ref):
        return
    controls = table.controls
    if (controls.approval or controls.frozen) and open_saved(ref).table_id != table.id:
        raise Refusal(
            _("Only monsters that are at the table may fight here. Bring it there first.")
        )
    if (saved := open_saved(ref)).written.npc and saved.table_id != table.id:
        raise Refusal(_("Only the host can bring a game master's monster into a fight here."))
    if computer and not hands_over(ref, table):
        raise Refusal(_("Only its own player or the host can leave a monster to the computer."))


def check_typed(
    table_id: str | None, questions: Iterable[Question], answers: Mapping[str, object]
) -> None:
    """Refuse a player's own words where those need approval, since a fight can't wait for it."""
    typed = [
        question
        for question in questions
        if isinstance(question, Text)
        and (answer := str(answers.get(question.key, "")).strip()) != question.default
        and not _DICE.fullmatch(answer)
    ]
    if (
        typed
        and table_id
        and not visitor().hosts(table_id)
        and controls_of(db(), table_id).approval
    ):
        cure = _(
            "At this table, only the host types words into a fight. Empty this box, or ask them."
        )
        raise Refusal.of(Fault(question.key, cure) for question in typed)


def check_deleting(fight: Fight) -> None:
    """Keep a player who started a fight from deleting it when others are in it too."""
    table_id = fight.table_id
    if table_id and not (visitor().hosts(table_id) or controls_of(db(), table_id).anyone_overrules):
        is_alone = _are_all_mine(entrants_of(db(), fight.id))
        _require(is_alone, _("Other players are in this fight, so only the host can delete it."))


def as_entered(ref: str, table: GameTable | None) -> Monster:
    """Return a monster as a fight copies it. All at the table see that, so it holds no secret."""
    monster = open_monster(ref, public=True)
    if table and visitor().hosts(table.id) and not is_starter(ref):
        return monster if open_saved(ref).table_id else monster.without_secrets()
    return monster


def hidden_among(refs: Iterable[str], table: GameTable | None) -> list[Saved]:
    """Return those of some monsters that are hidden at a table."""
    saved = (open_saved(ref) for ref in dict.fromkeys(refs) if table and not is_starter(ref))
    return [each for each in saved if table and each.hidden and each.table_id == table.id]


def reveal(refs: Iterable[str], table: GameTable | None) -> None:
    """Stop hiding monsters that have entered a table's fight."""
    for saved in hidden_among(refs, table):
        set_hidden(db(), saved.id, False)


def _require(is_allowed: bool, why_not: str) -> None:
    if not is_allowed:
        abort(403, why_not)


def _are_all_mine(entrants: Iterable[Entrant]) -> bool:
    return all(is_mine(each.collection, each.player_id) for each in entrants if each.collection)


def _is_my_monster(ref: str) -> bool:
    saved = open_saved(ref)
    return is_mine(saved.collection, saved.player_id)


def is_mine(collection: str, player_id: str | None) -> bool:
    """Say whether the visitor plays a monster. On a shared tablet, any of its players will do."""
    me = visitor()
    return player_id in me.owner.held if player_id else collection == me.collection
