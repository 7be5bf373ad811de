"""What release 0.1.0 had queued, beyond the two alerts in its dump, is sent after the upgrade."""

from pathlib import Path

import pytest

from piepmatz_api.core.db.migrate import migrate
from piepmatz_api.core.db.pool import connect
from tests.support.alerts import Receiver, deliver

# A test call that a killed worker had under way, one that waits for its retry, a request for a recovery
# code, and one push address on two tokens.
QUEUED = """
    DELETE FROM procrastinate_jobs;
    WITH calls AS (
        INSERT INTO deliveries (id, player_id, channel, type, created_at, webhook_id, status, attempts)
        SELECT gen_random_uuid(), player_id, 'webhook', 'test', now(), id, 'pending', attempts
        FROM webhooks, generate_series(0, 1) AS attempts
        RETURNING *
    )
    INSERT INTO procrastinate_jobs (queue_name, task_name, args, status, scheduled_at)
    SELECT channel, 'deliver', jsonb_build_object('delivery_id', id),
           (ARRAY['doing', 'todo'])[attempts + 1]::procrastinate_job_status,
           now() + attempts * interval '1 hour'
    FROM calls;
    INSERT INTO procrastinate_jobs (queue_name, task_name, args, scheduled_at)
    SELECT 'dispatch', 'dispatch_recovery', jsonb_build_object('address_hash', encode(address_hash, 'hex')),
           now()
    FROM emails;
    INSERT INTO tokens (id, player_id, hash, name, created_at, push_service, push_address)
    SELECT gen_random_uuid(), player_id, 'new', 'Reinstalled', created_at + '1 day', 'apns', push_address
    FROM tokens WHERE push_address IS NOT NULL;
"""


@pytest.fixture
def database_url(load):
    url = load(Path(__file__).with_name("0.1.0.sql"))
    with connect(url) as connection:
        connection.execute(QUEUED)
    migrate(url)
    return url


def test_queued_jobs_keep_their_times_and_a_push_address_its_newest_token(ctx, clock, sql, mailbox):
    with Receiver() as receiver:
        sql("UPDATE webhooks SET url = %s", receiver.url)
        clock.advance(minutes=1)
        deliver(ctx)
        assert (len(receiver.calls), [mail["Subject"] for mail in mailbox.take()]) == (
            1,
            ["Your code for Piepmatz"],
        )
        clock.advance(hours=1)
        deliver(ctx)
        assert len(receiver.calls) == 2
    assert sql("SELECT name FROM push_addresses JOIN tokens ON id = token_id") == [("Reinstalled",)]
    assert sql("SELECT proname FROM pg_proc WHERE proname ~ 'procrastinate'") == []
