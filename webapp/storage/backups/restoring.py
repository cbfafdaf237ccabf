"""Restores a backup, all of it or none. It adds rows to a database, and takes nothing away."""

from collections import Counter
from collections.abc import Callable, Iterator
from hashlib import sha256
from math import inf
from pathlib import Path
from typing import IO, Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Table,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from webapp.i18n import _, ngettext
from webapp.storage.backups.reading import Limits, opened_backup
from webapp.storage.backups.writing import ROWS_AT_ONCE, in_words
from webapp.storage.database import Database
from webapp.storage.documents import readable
from webapp.storage.engines import StorageTrouble
from webapp.storage.instance import fingerprint_of, kept_key, replace_key
from webapp.storage.links import HOME_COLLECTION, Role
from webapp.storage.schema import (
    encounters,
    fight_monsters,
    fight_steps,
    fights,
    former_keys,
    game_tables,
    grants,
    links,
    monsters,
    originals,
    photos,
    players,
    result_entries,
    results,
    seasons,
    versions,
    wounds,
)
from webapp.storage.seasons import touch
from webapp.storage.tables import UNCHECKED

Record = dict[str, Any]

_NAMED = (game_tables, players, monsters, fights)
_SEASONS_CHANGES = ("name", "draw", "hosts_only", "revision", "ended_at")
_CLOSED = game_tables.c.closed_at.is_not(None)


class Merge:
    """After `run`, `added` counts the new rows of each table.

    A site is `moving_in` if this one is empty, or if it is new here and our host has made nothing.
    Only then does its host become ours.
    """

    def __init__(self, backup: Connection, here: Connection, *, from_new_site: bool) -> None:
        self._backup, self._here = backup, here
        self._known = {table: _ids(here, table) for table in _NAMED}
        self._new = {table: _ids(backup, table) - known for table, known in self._known.items()}
        self._reopened = _ids(here, game_tables, _CLOSED) & _ids(backup, game_tables, ~_CLOSED)
        self.moving_in = not any(self._known.values()) or (from_new_site and not _has_host(here))
        self.added: Counter[str] = Counter()
        self.differing = 0  # monsters that are now kept both ways

    def run(self) -> None:
        """Add the backup's rows."""
        self._merge_tables()
        self._merge_monsters()
        self._merge_fights()
        self._merge_seasons()
        self._keep_later(wounds, wounds.c.monster_id)
        self._keep_later(encounters, encounters.c.id)
        self._merge_links()
        known = set(self._here.scalars(select(former_keys.c.fingerprint)))
        self._copy(former_keys, lambda row: row["fingerprint"] not in known)

    def _merge_tables(self) -> None:
        self._copy(game_tables, lambda row: row["id"] in self._new[game_tables])
        for table_id in self._reopened:
            self._change(game_tables, {"id": table_id}, closed_at=None)
            self.added[game_tables.name] += 1
        new = self._new[players]
        self._copy(players, lambda row: row["id"] in new and self._has_table(row["table_id"]))

    def _merge_monsters(self) -> None:
        new = self._new[monsters]
        self._copy(monsters, lambda row: row["id"] in new)
        for part in (versions, photos, originals):
            self._copy(part, lambda row: row["monster_id"] in new)
        for theirs, ours in self._in_both(monsters):
            if theirs["document"] != ours["document"]:
                self._keep_both(theirs, ours)

    def _keep_both(self, theirs: Record, ours: Record) -> None:
        """The later change is the monster, and the other is one of its earlier versions."""
        its_own = versions.c.monster_id == ours["id"]
        same = select(func.count()).where(its_own, versions.c.document == theirs["document"])
        theirs_wins = readable(theirs["document"]) is not None and (
            theirs["changed_at"] > ours["changed_at"] or readable(ours["document"]) is None
        )
        if not theirs_wins and self._here.scalar(same):
            return
        winner, loser = (theirs, ours) if theirs_wins else (ours, theirs)
        # A version takes the monster's revision, and the new revision warns any open wizard.
        kept = {"revision": ours["revision"], "saved_at": loser["changed_at"]}
        self._here.execute(
            insert(versions).values(monster_id=ours["id"], document=loser["document"], **kept)
        )
        self._copy_photo(theirs)
        texts = ("document", "search_text", "more_search_text")
        changes = {name: winner[name] for name in (*texts, "changed_at")}
        if theirs_wins:
            changes |= {"editor": "", "occasion": ""}
        self._change(monsters, ours, revision=ours["revision"] + 1, **changes)
        self.differing += 1

    def _copy_photo(self, monster: Record) -> None:
        its_own = photos.c.monster_id == monster["id"]
        held = set(self._here.scalars(select(photos.c.key).where(its_own)))
        for rows in self._batches(photos, its_own, photos.c.key.not_in(held)):
            self._add(photos, [row for row in rows if row["key"] in monster["document"]])

    def _merge_fights(self) -> None:
        new = self._new[fights]
        self._copy(fights, lambda row: row["id"] in new)
        for part in (fight_monsters, fight_steps):
            self._copy(part, lambda row: row["fight_id"] in new)
        for theirs, ours in self._in_both(fights):
            story = _story(self._backup, theirs["id"])
            # At one revision they should agree. If they don't, one is damaged or went its own way.
            at_odds = theirs["revision"] == ours["revision"] and any(
                theirs[name] != ours[name] for name in ("pending", "computer")
            )
            ours_too = zip(story, _story(self._here, theirs["id"]), strict=True)
            if at_odds or any(part != whole[: len(part)] for part, whole in ours_too):
                self._add_beside(theirs, sha256(repr((theirs["id"], story)).encode()).hexdigest())

    def _add_beside(self, fight: Record, fingerprint: str) -> None:
        """A fight that went further, or another way, in the backup. It is added just once."""
        copy_id = fingerprint[:16]
        if copy_id in self._known[fights] or copy_id in self._new[fights]:
            return
        self._add(
            fights,
            [fight | {"id": copy_id, "title": _("{title} (from a backup)", title=fight["title"])}],
        )
        for part in (fight_monsters, fight_steps):
            for rows in self._batches(part, part.c.fight_id == fight["id"]):
                self._add(part, [row | {"fight_id": copy_id} for row in rows])

    def _merge_seasons(self) -> None:
        """A season or a result that is in both stays as ours, unless theirs has gone further."""
        ours = dict(self._here.execute(select(seasons.c.id, seasons.c.revision)).all())
        for rows in self._batches(seasons):
            self._add(
                seasons, [e for e in rows if e["id"] not in ours and self._has_table(e["table_id"])]
            )
            for row in rows:
                if row["revision"] > ours.get(row["id"], row["revision"]):
                    self._change(seasons, row, **{name: row[name] for name in _SEASONS_CHANGES})
        known, changed = _ids(self._here, seasons), set()
        times = dict(self._here.execute(select(results.c.id, results.c.changed_at)).all())
        for rows in self._batches(results):
            later = [row for row in rows if row["changed_at"] > times.get(row["id"], -inf)]
            ids = [row["id"] for row in later]
            self._here.execute(delete(results).where(results.c.id.in_(ids)))
            self._add(
                results, [e if e["season_id"] in known else e | {"season_id": None} for e in later]
            )
            for entries in self._batches(result_entries, result_entries.c.result_id.in_(ids)):
                self._add(result_entries, entries)
            changed |= {row["season_id"] for row in later}
        for season_id in changed & ours.keys():
            touch(self._here, season_id)

    def _keep_later(self, table: Table, key: Column[str]) -> None:
        """Of a row that is in both, keep whichever was changed last."""
        times = dict(self._here.execute(select(key, table.c.changed_at)).all())
        for rows in self._batches(table):
            later = [row for row in rows if row["changed_at"] > times.get(row[key.name], -inf)]
            self._here.execute(delete(table).where(key.in_([row[key.name] for row in later])))
            self._add(table, later)

    def _merge_links(self) -> None:
        """What is here keeps its own links, so that a cancelled one stays cancelled."""
        present = self._here.execute(select(links)).all()
        tokens = {link.token for link in present}
        taken = {(link.target, link.role) for link in present}
        new = self._new[monsters] | self._new[game_tables] | self._new[players]

        def wanted(link: Record) -> bool:
            if link["token"] in tokens:
                return False
            if link["role"] != Role.RECOVER:
                return link["target"] in new
            return self.moving_in or not (link["target"] == HOME_COLLECTION or is_second(link))

        def is_second(link: Record) -> bool:
            return (link["target"], link["role"]) in taken

        for rows in self._batches(links):
            chosen = filter(wanted, rows)
            self._add(links, [row | {"alias": row["alias"] or is_second(row)} for row in chosen])
        working = set(self._here.scalars(select(links.c.token)))
        held = {tuple(row) for row in self._here.execute(select(grants))}
        self._copy(grants, lambda row: row["token"] in working and tuple(row.values()) not in held)

    def _in_both(self, table: Table) -> Iterator[tuple[Record, Record]]:
        """The backup's row and ours, locked. One whose closed table has come back rejoins it."""
        come_back = self._new[game_tables] | self._reopened
        seating = {"table_id", "own_rules", *UNCHECKED}.intersection(table.columns.keys())
        for rows in self._batches(table):
            for theirs in (row for row in rows if row["id"] in self._known[table]):
                query = select(table).where(table.c.id == theirs["id"]).with_for_update()
                ours = dict(self._here.execute(query).mappings().one())
                if ours["table_id"] is None and theirs["table_id"] in come_back:
                    self._change(table, ours, **{name: theirs[name] for name in seating})
                yield theirs, ours

    def _copy(self, table: Table, wanted: Callable[[Record], bool]) -> None:
        for rows in self._batches(table):
            self._add(table, [row for row in rows if wanted(row)])

    def _batches(self, table: Table, *conditions: ColumnElement[bool]) -> Iterator[list[Record]]:
        with self._backup.execute(select(table).where(*conditions)) as result:
            for rows in result.mappings().partitions(ROWS_AT_ONCE):
                yield [dict(row) for row in rows]

    def _add(self, table: Table, rows: list[Record]) -> None:
        for row in rows:
            if (seat := row.get("table_id")) is not None and not self._has_table(seat):
                row["table_id"] = None
        if rows:
            self._here.execute(insert(table), rows)
            self.added[table.name] += len(rows)

    def _has_table(self, table_id: str) -> bool:
        return table_id in self._known[game_tables] or table_id in self._new[game_tables]

    def _change(self, table: Table, row: Record, **values: object) -> None:
        self._here.execute(update(table).where(table.c.id == row["id"]).values(values))


def _ids(connection: Connection, table: Table, *conditions: ColumnElement[bool]) -> set[str]:
    return set(connection.scalars(select(table.c.id).where(*conditions)))


def _has_host(connection: Connection) -> bool:
    """Whether whoever runs the server has any monster, table or fight."""
    theirs = (table.c.collection == HOME_COLLECTION for table in (monsters, grants, fights))
    return any(connection.scalar(select(exists().where(each))) for each in theirs)


def _story(connection: Connection, fight_id: str) -> list[list[str]]:
    """A fight's line-up and its steps, as they are stored."""
    line_up = select(fight_monsters.c.document).where(fight_monsters.c.fight_id == fight_id)
    steps = select(fight_steps.c.record).where(fight_steps.c.fight_id == fight_id)
    return [
        list(connection.scalars(line_up.order_by(fight_monsters.c.seat))),
        list(connection.scalars(steps.order_by(fight_steps.c.number))),
    ]


def restore(db: Database, folder: Path, file: IO[bytes], limits: Limits | None = None) -> list[str]:
    """Add a backup to what is stored, and return sentences that say what was done.

    Its secret key goes into the database, where every running server finds it, so the cookies
    that it signed work at once. A data folder that has no key yet takes that one.
    """
    try:
        with opened_backup(file, limits or Limits()) as (manifest, backup):
            documents = backup.scalars(select(monsters.c.document))
            unreadable = sum(readable(document) is None for document in documents)
            key = manifest.secret_key
            with db.alone() as here:
                from_new_site = key not in ("", kept_key(folder)) and _learn_key(here, key)
                (merge := Merge(backup, here, from_new_site=from_new_site)).run()
                if from_new_site and merge.moving_in and not kept_key(folder):
                    replace_key(folder, key)
    except IntegrityError:
        message = _("Something changed during the restore, so nothing was restored. Try again.")
        raise StorageTrouble(message) from None
    except OSError as error:
        message = _(
            "We can't unpack the backup: {reason}. Make some room, and try again.",
            reason=error.strerror,
        )
        raise StorageTrouble(message) from None
    return list(_report(merge, unreadable, from_new_site))


def _learn_key(connection: Connection, key: str) -> bool:
    """Remember another site's key, and say whether it was new."""
    fingerprint = fingerprint_of(key)
    if connection.scalar(select(former_keys.c.key).filter_by(fingerprint=fingerprint)):
        return False
    connection.execute(insert(former_keys).values(fingerprint=fingerprint, key=key))
    return True


def _report(merge: Merge, unreadable: int, from_new_site: bool) -> Iterator[str]:
    if merge.added:
        yield _("Restored {things}.", things=in_words(merge.added))
    elif not merge.differing:
        yield _("Everything in this backup is here already.")
    if merge.differing:
        yield ngettext(
            "{count} monster differed from the backup. "
            "The later change is in use, and the other is under Earlier versions.",
            "{count} monsters differed from the backup. "
            "The later change is in use, and the other is under Earlier versions.",
            merge.differing,
        )
    if unreadable:
        yield ngettext(
            "{count} monster in the backup can't be read. All were kept.",
            "{count} monsters in the backup can't be read. All were kept.",
            unreadable,
        )
    if from_new_site and merge.added:
        yield _("Players who come to the same address have their things at once.")
    if from_new_site and not merge.moving_in:
        yield _("This site has a host already, so the other site's home link does not work here.")
