"""The first half of format 2: room for what the second half moves. Format 1's views still work after it."""

from alembic import op

from riskqueue_schemas.migrations.scripts import run_scripts

revision = "0001.1"
down_revision = "0001"


def upgrade() -> None:
    run_scripts(op.get_bind(), revision)
