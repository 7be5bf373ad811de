"""Sign-ups and wrong codes, counted by address."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE attempts (
            kind text NOT NULL,
            network text NOT NULL,
            used integer NOT NULL,
            expires_at timestamptz NOT NULL,
            PRIMARY KEY (kind, network)
        );
        CREATE INDEX attempts_by_expiry ON attempts (expires_at);
    """)
