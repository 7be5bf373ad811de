"""Where alerts go, and what became of each."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _receivers()
    _deliveries()


def _receivers() -> None:
    op.execute("""
        ALTER TABLE tokens ADD push_service text, ADD push_address text;
        CREATE TABLE webhooks (
            id uuid PRIMARY KEY,
            player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
            url text NOT NULL,
            secret text NOT NULL,
            created_at timestamptz NOT NULL,
            enabled boolean NOT NULL
        );
        CREATE INDEX webhooks_by_player ON webhooks (player_id);
        CREATE TABLE emails (
            player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
            address text,
            address_hash bytea,
            pending_address text,
            alerts boolean NOT NULL
        );
        CREATE INDEX emails_by_address ON emails (address_hash);
        CREATE TABLE email_codes (
            hash bytea PRIMARY KEY,
            player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
            purpose text NOT NULL,
            expires_at timestamptz NOT NULL,
            guesses integer NOT NULL DEFAULT 0
        );
        CREATE INDEX email_codes_by_player ON email_codes (player_id, purpose);
        CREATE INDEX email_codes_by_expiry ON email_codes (expires_at);
    """)


def _deliveries() -> None:
    op.execute("""
        CREATE TABLE reminders (
            game_id uuid PRIMARY KEY,
            due_at timestamptz NOT NULL
        );
        CREATE INDEX reminders_due ON reminders (due_at);
        CREATE TABLE deliveries (
            id uuid PRIMARY KEY,
            player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
            channel text NOT NULL,
            type text NOT NULL,
            created_at timestamptz NOT NULL,
            webhook_id uuid REFERENCES webhooks ON DELETE CASCADE,
            game_id uuid,
            occasion text,
            status text NOT NULL,
            attempts integer NOT NULL,
            last_attempt_at timestamptz,
            next_attempt_at timestamptz,
            response_status integer,
            error text
        );
        CREATE INDEX deliveries_by_player ON deliveries (player_id);
        CREATE INDEX deliveries_by_webhook ON deliveries (webhook_id, created_at, id)
            WHERE webhook_id IS NOT NULL;
        CREATE INDEX deliveries_by_age ON deliveries (created_at);
    """)
