"""The language that each player reads: their browser's, and the one that their host chose."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("players", Column("browser_language", Text))
    op.add_column("players", Column("chosen_language", Text))
