"""Saving what people make: just once, within the quotas, and under its table's house rules.

Each showing of such a form has a new ticket, and what it makes gets an id that follows from it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from flask import abort, flash, g, request

from webapp.core.document import Monster
from webapp.core.wording import texts_in
from webapp.errors import Refusal
from webapp.games.registry import game_of
from webapp.i18n import _
from webapp.i18n.formats import number
from webapp.storage import usage
from webapp.storage.database import Database
from webapp.storage.documents import packed
from webapp.storage.links import HOME_COLLECTION, Role, granted_to
from webapp.storage.monsters import (
    Edit,
    Saved,
    add_monsters,
    approve_whole,
    change_monster,
    get_monster,
    monsters_at,
    set_approved,
    set_table,
    words_of,
)
from webapp.storage.players import Player, add_player, players_at, same_name
from webapp.storage.schema import new_id
from webapp.storage.tables import GameTable, find_tables, get_table, save_table
from webapp.units import MEGABYTE
from webapp.web.access import Right, db, open_table, refuse_if_frozen, visitor
from webapp.web.guards import rates


def new_ticket() -> str:
    """Return a ticket, and give the browser its collection now, so that both taps come with it."""
    assert visitor().collection
    return new_id()


def ids_from_ticket(count: int = 1) -> list[str]:
    """Return ids for what this request makes: the same whenever it comes again, unchanged."""
    if not request.form.get("ticket"):
        return [new_id() for _ in range(count)]
    sent = sorted(pair for pair in request.form.items(multi=True) if pair[0] != "csrf_token")
    source = sha256(repr((visitor().collection, request.full_path, sent)).encode()).hexdigest()
    return [id_from(source, number) for number in range(count)]


def id_from(*parts: object) -> str:
    """Return an id that follows from these parts."""
    return sha256(repr(parts).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Quota:
    """The most things, and the most megabytes, that something may hold."""

    count: int
    megabytes: int

    def has_room(self, used: usage.Usage, count: int, size: int) -> bool:
        """Say whether so many more things, of this size together, would fit."""
        return used.count + count <= self.count and used.size + size <= self.megabytes * MEGABYTE


SEATS = Quota(200, 50)
MONSTERS = Quota(2_000, 50)
FIGHTS = Quota(1_000, 200)
TABLES_HOSTED = 100


def size_of(monsters: Iterable[Monster]) -> int:
    """Return how many characters these monsters take when stored."""
    return sum(len(packed(monster)) for monster in monsters)


def has_seats(db: Database, table_id: str, count: int, size: int) -> bool:
    """Say whether a table has room for so many more monsters."""
    return SEATS.has_room(usage.monsters_seated(db, table_id), count, size)


def check_seats(db: Database, table_id: str, count: int, size: int) -> None:
    """Refuse monsters for which a table has no room."""
    if not has_seats(db, table_id, count, size):
        raise Refusal(
            _(
                "A table holds {count} monsters, and {megabytes} MB with their photos. Take "
                "some away, or start another.",
                count=number(SEATS.count),
                megabytes=SEATS.megabytes,
            )
        )


def check_monsters(db: Database, collection: str, count: int, size: int) -> None:
    """Refuse monsters for which a collection has no room."""
    if collection == HOME_COLLECTION:  # it is their own disk
        return
    if not MONSTERS.has_room(usage.monsters_of(db, collection), count, size):
        raise Refusal(
            _(
                "One player can keep {count} monsters, and {megabytes} MB with their photos. "
                "Delete some, then empty the bin.",
                count=number(MONSTERS.count),
                megabytes=MONSTERS.megabytes,
            )
        )


def check_fights(db: Database, collection: str, line_up: Sequence[Monster]) -> None:
    """Refuse a fight for which a collection has no room, even without its deleted ones."""

    def has_room() -> bool:
        return FIGHTS.has_room(usage.fights_of(db, collection), 1, size_of(line_up))

    if collection == HOME_COLLECTION or has_room():
        return
    usage.forget_deleted_fights(db, collection)
    if not has_room():
        raise Refusal(
            _(
                "One player can keep {count} fights, and {megabytes} MB with their photos. "
                "Delete some old ones first.",
                count=number(FIGHTS.count),
                megabytes=FIGHTS.megabytes,
            )
        )


def check_tables(db: Database, collection: str) -> None:
    """Refuse a table to a host who has too many."""
    hosted = find_tables(db, granted_to(db, collection)[Role.HOST])
    if collection != HOME_COLLECTION and len(hosted) >= TABLES_HOSTED:
        raise Refusal(
            _(
                "One host can have {count} tables. Close an old one first.",
                count=TABLES_HOSTED,
            )
        )


def table_of(saved: Saved) -> GameTable | None:
    """Return the table that a monster is at, if any."""
    return get_table(db(), saved.table_id) if saved.table_id else None


def save_new(
    monsters: Sequence[Monster],
    table_id: str | None = None,
    *,
    ours: bool = False,
    hidden: bool = False,
) -> list[str]:
    """Save monsters as the visitor's own, at a table if one is named, and return their ids.

    A form that comes twice saves them once, unless they have been put in the bin meanwhile.
    Those that are `ours`, such as starters, need no host's approval.
    """
    table = open_table(table_id, Right.EDIT) if table_id else None
    ids = ids_from_ticket(len(monsters))
    first = get_monster(db(), ids[0])
    if first and not first.deleted:
        return ids
    count, size = len(monsters), size_of(monsters)
    if table:
        refuse_if_frozen(table.id)
        check_seats(db(), table.id, count, size)
    check_monsters(db(), visitor().collection, count, size)
    rates.spend(rates.NEW_THINGS, count)
    by_host = table is not None and visitor().hosts(table.id)
    if table and not by_host:
        monsters = list(map(_as_a_players, monsters))
    players = _players_of(monsters, table) if table else [None] * count
    signed = [
        monster.changed(player=player.name) if player else monster
        for monster, player in zip(monsters, players, strict=True)
    ]
    player_ids = [player.id if player else None for player in players]
    hidden = hidden or bool(table and table.controls.hides_new)
    place = (visitor().collection, table, () if first else ids, player_ids)
    ids = add_monsters(db(), signed, *place, by_host=by_host, hidden=hidden)
    if table and table.controls.approval and (ours or by_host):
        for monster_id, monster in zip(ids, monsters, strict=True):
            approve_whole(db(), monster_id, table.seated(monster))
    return ids


def _as_a_players(monster: Monster) -> Monster:
    """At a table, only a host's monster may be free of the rules."""
    if not monster.npc:
        return monster
    if not g.get("told_of_npcs"):  # once is enough for a whole file of them
        g.told_of_npcs = True
        flash(
            _("Only the host can have a game master's monster here. The rules apply to yours."), ""
        )
    return monster.changed(npc=False)


def _players_of(monsters: Sequence[Monster], table: GameTable) -> list[Player | None]:
    """Whose each new monster is: the player that the form names, or else the one who is playing.

    When a host brings a roster, each player on it is found at the table, or added.
    """
    me = visitor()
    known = players_at(db(), table.id) if me.hosts(table.id) else me.players_at(table.id)
    named = next((each for each in known if each.id == request.form.get("player")), None)
    if named and not me.hosts(table.id):
        me.play_as(named)  # the tablet may have changed hands since the page was shown
    if named or not me.hosts(table.id):
        return [named or me.player_at(table.id)] * len(monsters)

    def called(name: str) -> Player:
        if not (player := next((p for p in known if same_name(p.typed_name, name)), None)):
            known.append(player := add_player(db(), table.id, name))
        return player

    return [called(monster.player) if monster.player else None for monster in monsters]


def check_growth(saved: Saved, size: int) -> None:
    """Refuse a new photo for which the monster's owner or its table has no room."""
    if size > 0:
        check_monsters(db(), saved.collection, 0, size)
        if saved.table_id:
            check_seats(db(), saved.table_id, 0, size)


def save_change(
    saved: Saved, change: Callable[[Monster], Monster], edit: Edit
) -> tuple[Saved, bool]:
    """The monster as it now is, and whether the change overtook someone else's."""
    return save_at(table_of(saved), saved, change, edit)


def save_at(
    table: GameTable | None, saved: Saved, change: Callable[[Monster], Monster], edit: Edit
) -> tuple[Saved, bool]:
    """`save_change`, for a caller that has read the monster's table already."""
    if table is None:
        return change_monster(db(), saved, change, edit)
    is_host = visitor().hosts(table.id)
    if table.controls.frozen:
        refuse_if_frozen(table.id)
    # Neither a form nor an earlier version may change these.
    fixed = ["player"] if saved.player_id else []
    fixed += ["name", "picture"] if saved.locked and not is_host else []
    fixed += [] if is_host else ["npc"]
    before = saved.written

    def at_table(old: Monster) -> Monster:
        nonlocal before
        before, new = old, change(old)
        kept = {name: getattr(old, name) for name in fixed}
        is_kept = all(getattr(new, name) == value for name, value in kept.items())
        return table.seated(new if is_kept else new.changed(**kept))

    saved, overtook = change_monster(db(), saved, at_table, edit)
    if table.controls.approval:
        saved = _approve_hosts_words(table, saved, before if is_host else saved.written)
    if is_host and table.controls.approval:
        saved = _approve_changes(saved, before, edit)
    return saved, overtook


def _approve_changes(saved: Saved, before: Monster, edit: Edit) -> Saved:
    """What a host types or uploads needs no approval. To turn a photo is not to approve it."""
    now = saved.written
    name = now.name if now.name != before.name else saved.approved_name
    still_waits = edit.reframes and replace(saved, written=before).photo_waits
    is_hosts = now.photo_key != before.photo_key and not still_waits
    photo = now.photo_key if is_hosts else saved.approved_photo
    set_approved(db(), saved.id, name=name, photo=photo)
    return replace(saved, approved_name=name, approved_photo=photo)


def _approve_hosts_words(table: GameTable, saved: Saved, before_host: Monster) -> Saved:
    """A host's words are those that they have just added, and those in their house rules."""
    added = set(saved.waiting_words).difference(words_of(before_host))
    if not (hosts := added | set(saved.waiting_words).intersection(texts_in(table.house_rules))):
        return saved
    waiting = set(saved.waiting_words) - hosts
    set_approved(db(), saved.id, words=(it for it in words_of(saved.written) if it not in waiting))
    return replace(get_monster(db(), saved.id) or saved, revealed=saved.revealed)


def change_table(
    table_id: str,
    change: Callable[[GameTable], GameTable],
    follow: Callable[[Monster], Monster] = lambda monster: monster,
) -> None:
    """Change a table. Its monsters each `follow` the change, and come under its new rules."""
    table = save_table(db(), table_id, change)
    for saved in monsters_at(db(), table.id, hidden=True):
        if saved.damaged is None:
            save_at(table, saved, follow, Edit())


def move(saved: Saved, table: GameTable | None, *, hidden: bool = False) -> None:
    """Take a monster from under its table's rules, if it has one, and put it under another's."""
    old, monster = table_of(saved), saved.written
    for table_id in (saved.table_id, table.id if table else None):
        refuse_if_frozen(table_id)
    if saved.locked and not visitor().hosts(saved.table_id):  # or it could come back unlocked
        abort(403, _("The host has locked this monster, so only they can take it from the table."))
    if saved.damaged is not None:
        set_table(db(), saved.id, table, {})
        return

    def unseated(monster: Monster) -> Monster:
        return old.unseated(monster, saved.own_rules) if old else monster

    own_rules = game_of(monster).own_rules(unseated(monster)) if table else {}
    me = visitor()
    if table and not me.hosts(table.id):
        saved, _overtook = change_monster(db(), saved, _as_a_players, Edit())
    # One that is taken away remembers that it was a host's, in case another host puts it back.
    is_theirs = saved.hosts_own or (table is not None and me.owns(saved) and not saved.player_id)
    is_theirs = is_theirs and (table is None or me.hosts(table.id))
    set_table(db(), saved.id, table, own_rules, hosts_own=is_theirs, hidden=hidden)
    save_at(table, saved, unseated, Edit())
