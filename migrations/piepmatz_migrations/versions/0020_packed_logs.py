"""The log of a game that is over can be one row. Those that are over already are listed for the workers."""

from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE packed_logs (game_id uuid PRIMARY KEY, version integer NOT NULL, log bytea NOT NULL);
        ALTER TABLE packed_logs ALTER log SET STORAGE EXTERNAL;  -- it comes compressed
        CREATE TRIGGER packed_logs_are_final BEFORE UPDATE OR DELETE OR TRUNCATE ON packed_logs
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

        CREATE FUNCTION refuse_unless_packed() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF EXISTS (
                SELECT FROM (SELECT game_id, max(version) AS version FROM deleted GROUP BY game_id) AS gone
                WHERE version > coalesce((SELECT version FROM packed_logs WHERE game_id = gone.game_id), 0)
            ) THEN
                RAISE EXCEPTION 'the event log is append-only';
            END IF;
            RETURN NULL;
        END $$;
        CREATE OR REPLACE TRIGGER events_are_final BEFORE UPDATE OR TRUNCATE ON events
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
        CREATE TRIGGER events_stay_until_packed AFTER DELETE ON events REFERENCING OLD TABLE AS deleted
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_unless_packed();

        CREATE TABLE unpacked_games (
            game_id uuid PRIMARY KEY,
            ended_at timestamptz NOT NULL,
            retry_at timestamptz
        );
        INSERT INTO unpacked_games (game_id, ended_at)
        SELECT game_id, coalesce(max(ended_at), created_at) FROM games LEFT JOIN seats USING (game_id)
        WHERE games.status IN ('finished', 'aborted') GROUP BY game_id, created_at;
        CREATE INDEX unpacked_games_by_age ON unpacked_games (ended_at);
    """)
