"""Reviews of finished games, and their queue."""

from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE reviews (
            game_id uuid PRIMARY KEY,
            turn_at timestamptz NOT NULL,
            due_at timestamptz,
            failures smallint NOT NULL DEFAULT 0,
            result text
        )
    """)
    op.execute("CREATE INDEX reviews_queued ON reviews (turn_at) WHERE due_at IS NOT NULL")
