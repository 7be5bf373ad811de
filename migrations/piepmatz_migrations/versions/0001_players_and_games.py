"""Players, the event log with its projections, receipts, and the workers' heartbeat."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _players()
    _log()
    _projections()
    _housekeeping()


def _players() -> None:
    op.execute("""
        CREATE TABLE players (
            id uuid PRIMARY KEY,
            name text NOT NULL,
            language text,
            recovery_hash bytea NOT NULL UNIQUE,
            created_at timestamptz NOT NULL,
            suspended_at timestamptz,
            away_until timestamptz,
            wants_alerts boolean NOT NULL DEFAULT false
        );
        CREATE TABLE tokens (
            id uuid PRIMARY KEY,
            player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
            hash bytea NOT NULL UNIQUE,
            name text,
            created_at timestamptz NOT NULL
        );
        CREATE INDEX tokens_by_player ON tokens (player_id, created_at, id);
        CREATE TABLE holidays (
            player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
            starts_at timestamptz NOT NULL,
            ends_at timestamptz NOT NULL,
            PRIMARY KEY (player_id, starts_at)
        );
    """)


def _log() -> None:
    op.execute("""
        CREATE TABLE events (
            game_id uuid NOT NULL,
            version integer NOT NULL,
            turn integer NOT NULL,
            time timestamptz NOT NULL,
            type text NOT NULL,
            data jsonb NOT NULL,
            PRIMARY KEY (game_id, version)
        );
        CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            RAISE EXCEPTION 'the event log is append-only';
        END $$;
        CREATE TRIGGER events_are_final BEFORE UPDATE OR DELETE OR TRUNCATE ON events
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
    """)


def _projections() -> None:
    # A snapshot is just over the size at which PostgreSQL would compress it, on every move.
    op.execute("""
        CREATE TABLE games (
            game_id uuid PRIMARY KEY,
            version integer NOT NULL,
            status text NOT NULL,
            invite_code text NOT NULL UNIQUE,
            lobby_rank smallint,
            player_ids uuid[] NOT NULL,
            awaited uuid[] NOT NULL,
            created_at timestamptz NOT NULL,
            deadline timestamptz,
            due_at timestamptz,
            due_for text,
            changed xid8 NOT NULL DEFAULT pg_current_xact_id(),
            snapshot text NOT NULL
        ) WITH (toast_tuple_target = 8160, autovacuum_vacuum_scale_factor = 0.02);
        CREATE INDEX games_in_lobby ON games (lobby_rank, created_at, game_id) WHERE lobby_rank IS NOT NULL;
        CREATE INDEX games_due ON games (due_for, due_at) WHERE due_at IS NOT NULL;
        CREATE TABLE seats (
            game_id uuid NOT NULL,
            player_id uuid NOT NULL,
            role text NOT NULL,
            status text NOT NULL,
            ended_at timestamptz,
            changed xid8 NOT NULL DEFAULT pg_current_xact_id(),
            PRIMARY KEY (game_id, player_id)
        );
        CREATE INDEX seats_by_end ON seats (player_id, ended_at, game_id);
        CREATE INDEX seats_by_change ON seats (player_id, changed);
    """)


def _housekeeping() -> None:
    op.execute("""
        CREATE TABLE receipts (
            player_id uuid NOT NULL,
            key text COLLATE "C" NOT NULL,
            fingerprint bytea NOT NULL,
            created_at timestamptz NOT NULL,
            answer text NOT NULL,
            PRIMARY KEY (player_id, key)
        ) WITH (toast_tuple_target = 8160);
        CREATE INDEX receipts_by_age ON receipts (created_at);
        CREATE TABLE heartbeat (
            role text PRIMARY KEY DEFAULT 'worker',
            seen_at timestamptz NOT NULL
        );
        CREATE TABLE outages (
            ended_at timestamptz PRIMARY KEY,
            started_at timestamptz NOT NULL
        );
    """)
