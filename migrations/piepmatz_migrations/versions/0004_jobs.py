"""The job queue. Its tables are a copy, so that this revision stays the same when the library moves on."""

from pathlib import Path

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    schema = Path(__file__).with_name("0004_procrastinate.sql").read_text(encoding="utf-8")
    op.get_bind().exec_driver_sql(schema, execution_options={"no_parameters": True})
    # NOTIFY inside a move's transaction would make all commits queue, so our own signals wake the workers.
    op.execute("""
        DROP TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 ON procrastinate_jobs;
        CREATE INDEX procrastinate_jobs_by_player ON procrastinate_jobs ((args ->> 'player_id'));
    """)
