"""The rung of the ladder that a fight is for, and whether its coach is there."""

from alembic import op
from sqlalchemy import Boolean, Column, Text, false

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("fights", Column("rung", Text, nullable=False, server_default=""))
    op.add_column("fights", Column("coached", Boolean, nullable=False, server_default=false()))
