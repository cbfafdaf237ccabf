"""The database's tables as they are today. A change here needs a migration."""

import secrets

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    column,
    false,
    true,
)

metadata = MetaData()

ID = String(32)


def new_id() -> str:
    """A name for a row. It appears in addresses, and gives no rights to whoever knows it."""
    return secrets.token_hex(8)


# Times are seconds since 1970. A collection is one browser's things: just an id in its cookie.

game_tables = Table(
    "game_tables",
    metadata,
    Column("id", ID, primary_key=True),
    Column("name", Text, nullable=False),
    Column("system", Text, nullable=False),
    Column("house_rules", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    # A closed table is kept out of sight, so that those who sat at it keep its fights.
    Column("closed_at", Double),
    Column("anyone_moves", Boolean, nullable=False, server_default=true()),
    Column("anyone_overrules", Boolean, nullable=False, server_default=true()),
    Column("approval", Boolean, nullable=False, server_default=false()),
    Column("frozen", Boolean, nullable=False, server_default=false()),
    Column("hides_new", Boolean, nullable=False, server_default=false()),
    Column("wounds_carry", Boolean, nullable=False, server_default=false()),
)

# A browser holds a player by a grant of their pass, which is a link.
players = Table(
    "players",
    metadata,
    Column("id", ID, primary_key=True),
    Column("table_id", ID, ForeignKey("game_tables.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("approved", Boolean, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("seen_at", Double),
    Column("away_at", Double),
    Column("removed_at", Double),
    Column("browser_language", Text),
    Column("chosen_language", Text),
    Index("players_by_table", "table_id"),
)

monsters = Table(
    "monsters",
    metadata,
    Column("id", ID, primary_key=True),
    Column("collection", ID, nullable=False),
    Column("table_id", ID, ForeignKey("game_tables.id", ondelete="SET NULL")),
    Column("search_text", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("editor", ID, nullable=False),
    Column("occasion", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("version_kept_at", Double, nullable=False),
    Column("deleted_at", Double),
    Column("document", Text, nullable=False),
    Column("more_search_text", Text, nullable=False, server_default=""),  # too long for an index
    Column("own_rules", Text),  # at a table: its own values for what the table's rules set
    Column("player_id", ID),  # it stays when the monster leaves the player's table
    # What the host has last approved. Both are null where nothing has to wait for that.
    Column("approved_name", Text),
    Column("approved_photo", Text),
    Column("approved_words", Text),  # a digest of each, with spaces between
    Column("locked", Boolean, nullable=False, server_default=false()),
    Column("hosts_own", Boolean, nullable=False, server_default=false()),  # so it keeps secrets
    Column("hidden", Boolean, nullable=False, server_default=false()),
    # Lists and searches run down these in order, and read only the rows that they show.
    Index("monsters_by_change", "changed_at", "deleted_at", "search_text"),
    Index("monsters_by_collection", "collection", "changed_at", "deleted_at", "search_text"),
    Index("monsters_by_table", "table_id"),
    Index("monsters_by_player", "player_id"),
)

versions = Table(
    "versions",
    metadata,
    Column("monster_id", ID, ForeignKey("monsters.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("saved_at", Double, nullable=False),
    Column("document", Text, nullable=False),
)

# A monster's document and its versions refer to these by key, so that no list ever loads one.
photos = Table(
    "photos",
    metadata,
    Column("monster_id", ID, ForeignKey("monsters.id", ondelete="CASCADE"), primary_key=True),
    Column("key", ID, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("data", Text, nullable=False),
)

# The latest photo as it was sent, so that it can be cut out again. `cuts` says, by the key of each
# picture that was made from it, how that was made. Only those who may change the monster see it.
originals = Table(
    "originals",
    metadata,
    Column("monster_id", ID, ForeignKey("monsters.id", ondelete="CASCADE"), primary_key=True),
    Column("cuts", Text, nullable=False),
    Column("data", Text, nullable=False),
)

# Where there is a `fight_id`, that fight says how hurt the monster is, and `amounts` how it began.
wounds = Table(
    "wounds",
    metadata,
    Column("monster_id", ID, ForeignKey("monsters.id", ondelete="CASCADE"), primary_key=True),
    Column("fight_id", ID),
    Column("amounts", Text, nullable=False),
    Column("news", Text, nullable=False),  # of its last rest
    Column("changed_at", Double, nullable=False),
)

links = Table(
    "links",
    metadata,
    Column("token", ID, primary_key=True),
    Column("role", Text, nullable=False),
    Column("target", ID, nullable=False),
    # A thing has one link for each role. An alias works beside it, and is never shown.
    Column("alias", Boolean, nullable=False, server_default=false()),
    Index("links_by_target", "target"),
    Index(
        "links_shown",
        "target",
        "role",
        unique=True,
        sqlite_where=~column("alias", Boolean),
        postgresql_where=~column("alias", Boolean),
    ),
)

# The secret keys of the sites whose backups were restored here. Their cookies are still known.
former_keys = Table(
    "former_keys",
    metadata,
    Column("fingerprint", ID, primary_key=True),
    Column("key", Text, nullable=False),
)

# Who has opened which link. Revoking a link takes back all that it gave.
grants = Table(
    "grants",
    metadata,
    Column("collection", ID, primary_key=True),
    Column("token", ID, ForeignKey("links.token", ondelete="CASCADE"), primary_key=True),
)

# Every change raises `revision`, undoing too, so a tap on an old page can never pass for new.
fights = Table(
    "fights",
    metadata,
    Column("id", ID, primary_key=True),
    Column("collection", ID, nullable=False),
    Column("table_id", ID, ForeignKey("game_tables.id", ondelete="SET NULL")),
    Column("title", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("seed", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("real_dice", Boolean, nullable=False),
    Column("computer", Text, nullable=False),
    Column("pending", Text),
    Column("headline", Text, nullable=False),
    Column("rematch_id", ID),
    Column("changed_at", Double, nullable=False),
    Column("deleted_at", Double),
    Column("system", Text, nullable=False, server_default=""),
    Column("house_rules", Text),  # its table's, as they were when it began
    Column("running", Boolean, nullable=False, server_default=false()),
    Column("pictures_changed", Integer, nullable=False, server_default="0"),  # times, by its host
    Column("rung", Text, nullable=False, server_default=""),  # of the ladder, if it is for one
    Column("coached", Boolean, nullable=False, server_default=false()),
    Index("fights_by_collection", "collection"),
    Index("fights_by_table", "table_id"),
)

# A photo is kept apart from its document, so that making a move never loads it.
fight_monsters = Table(
    "fight_monsters",
    metadata,
    Column("fight_id", ID, ForeignKey("fights.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("document", Text, nullable=False),
    Column("picture", Text, nullable=False),
    Column("monster_id", ID),  # the saved monster that it is a copy of, which may be gone by now
    Index("fight_monsters_by_monster", "monster_id"),
)

fight_steps = Table(
    "fight_steps",
    metadata,
    Column("fight_id", ID, ForeignKey("fights.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("tap", Integer, nullable=False),
    Column("record", Text, nullable=False),
)

encounters = Table(
    "encounters",
    metadata,
    Column("id", ID, primary_key=True),
    Column("collection", ID, nullable=False),
    Column("table_id", ID, ForeignKey("game_tables.id", ondelete="SET NULL")),
    Column("system", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("plan", Text, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("deleted_at", Double),
    Index("encounters_by_collection", "collection"),
    Index("encounters_by_table", "table_id"),
)

# A table's latest season is its present one. `revision` rises with each change to its results too.
seasons = Table(
    "seasons",
    metadata,
    Column("id", ID, primary_key=True),
    Column("table_id", ID, ForeignKey("game_tables.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("draw", Text),  # a knock-out's
    Column("hosts_only", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
    Index("seasons_by_table", "table_id"),
)

# A result has its fight's id, but outlives the fight, so that nobody can delete a loss.
results = Table(
    "results",
    metadata,
    Column("id", ID, primary_key=True),
    Column("table_id", ID, ForeignKey("game_tables.id", ondelete="SET NULL")),
    Column("season_id", ID, ForeignKey("seasons.id", ondelete="SET NULL")),
    Column("status", Text, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Index("results_by_table", "table_id"),
    Index("results_by_season", "season_id"),
)

result_entries = Table(
    "result_entries",
    metadata,
    Column("result_id", ID, ForeignKey("results.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("monster_id", ID),
    Column("side", Integer, nullable=False),
    Column("played", Text),
    Column("ruled", Text),
    Column("deeds", Text, nullable=False),
    Index("result_entries_by_monster", "monster_id"),
)
