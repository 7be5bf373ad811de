"""One-time links that sign a browser in."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE links (
            hash bytea PRIMARY KEY,
            player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
            expires_at timestamptz NOT NULL
        );
        CREATE INDEX links_by_player ON links (player_id);
        CREATE INDEX links_by_expiry ON links (expires_at);
    """)
