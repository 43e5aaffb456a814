"""The first half of format 2: room for what the second half moves. Format 1's views still work after it."""

from alembic import context, op

from riskqueue_schemas.migrations.scripts import run_scripts

revision = "0001.1"
down_revision = "0001"

# A score with its indexes, for ids of ten characters. Format 1 took about two thirds of this.
_BYTES_FOR_EACH_SCORE = 130


def upgrade() -> None:
    sizes = "SELECT sum(rows_scored), max(rows_scored) FROM riskqueue_jobs WHERE status = 'succeeded'"
    scores, largest = op.get_bind().exec_driver_sql(sizes).one()
    if scores:
        # History grows, and the largest job is for a time in both formats, in a sort and among the latest scores.
        needed = (scores // 3 + 4 * largest) * _BYTES_FOR_EACH_SCORE
        context.config.attributes["say"](
            f"Upgrading {scores:,} scores needs about {needed / 1e6:,.0f} MB of free disk."
        )
    run_scripts(op.get_bind(), revision)
