SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);

CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);

CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);

CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);

CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;

CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;

CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;

CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;

CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            RAISE EXCEPTION 'the event log is append-only';
        END $$;

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.attempts (
    kind text NOT NULL,
    network text NOT NULL,
    used integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.deliveries (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    channel text NOT NULL,
    type text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    webhook_id uuid,
    game_id uuid,
    occasion text,
    status text NOT NULL,
    attempts integer NOT NULL,
    last_attempt_at timestamp with time zone,
    next_attempt_at timestamp with time zone,
    response_status integer,
    error text
);

CREATE TABLE public.email_codes (
    hash bytea NOT NULL,
    player_id uuid NOT NULL,
    purpose text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    guesses integer DEFAULT 0 NOT NULL
);

CREATE TABLE public.emails (
    player_id uuid NOT NULL,
    address text,
    address_hash bytea,
    pending_address text,
    alerts boolean NOT NULL
);

CREATE TABLE public.events (
    game_id uuid NOT NULL,
    version integer NOT NULL,
    turn integer NOT NULL,
    "time" timestamp with time zone NOT NULL,
    type text NOT NULL,
    data jsonb NOT NULL
);

CREATE TABLE public.games (
    game_id uuid NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    invite_code text NOT NULL,
    lobby_rank smallint,
    player_ids uuid[] NOT NULL,
    awaited uuid[] NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deadline timestamp with time zone,
    due_at timestamp with time zone,
    due_for text,
    changed xid8 DEFAULT pg_current_xact_id() NOT NULL,
    snapshot text NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_vacuum_scale_factor='0.02');

CREATE TABLE public.heartbeat (
    role text DEFAULT 'worker'::text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);

CREATE TABLE public.holidays (
    player_id uuid NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL
);

CREATE TABLE public.links (
    hash bytea NOT NULL,
    player_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.outages (
    ended_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone NOT NULL
);

CREATE TABLE public.players (
    id uuid NOT NULL,
    name text NOT NULL,
    language text,
    recovery_hash bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    suspended_at timestamp with time zone,
    away_until timestamp with time zone,
    wants_alerts boolean DEFAULT false NOT NULL
);

CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);

CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;

CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;

CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);

CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;

CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.receipts (
    player_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    answer text NOT NULL
)
WITH (toast_tuple_target='8160');

CREATE TABLE public.reminders (
    game_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL
);

CREATE TABLE public.seats (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    role text NOT NULL,
    status text NOT NULL,
    ended_at timestamp with time zone,
    changed xid8 DEFAULT pg_current_xact_id() NOT NULL
);

CREATE TABLE public.tokens (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    hash bytea NOT NULL,
    name text,
    created_at timestamp with time zone NOT NULL,
    push_service text,
    push_address text
);

CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    enabled boolean NOT NULL
);

ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);

COPY public.alembic_version (version_num) FROM stdin;
0005
\.

COPY public.attempts (kind, network, used, expires_at) FROM stdin;
test_call	78811774-8eaa-433a-bb33-c47cdd12be9f	1	2026-12-25 05:06:09.972+00
confirmation	ef0213e836aa017ac564751c62a74aaa294157a2f84ebc9f627bfefdf5e9534e	1	2026-12-26 04:06:09.972+00
\.

COPY public.deliveries (id, player_id, channel, type, created_at, webhook_id, game_id, occasion, status, attempts, last_attempt_at, next_attempt_at, response_status, error) FROM stdin;
4a94ccde-5795-47d5-81fb-5eda22d4e6d9	78811774-8eaa-433a-bb33-c47cdd12be9f	webhook	test	2026-12-25 04:06:09.972+00	7cc12c10-1205-49dd-9cc9-539e6bda5287	\N	\N	delivered	1	2026-12-25 04:06:09.972+00	\N	204	\N
2f0c1fa3-e39d-4370-b813-3b9268225718	78811774-8eaa-433a-bb33-c47cdd12be9f	email	confirmation	2026-12-25 04:06:09.972+00	\N	\N	ef0213e836aa017ac564751c62a74aaa294157a2f84ebc9f627bfefdf5e9534e	delivered	1	2026-12-25 04:06:09.972+00	\N	\N	\N
\.

COPY public.email_codes (hash, player_id, purpose, expires_at, guesses) FROM stdin;
\.

COPY public.emails (player_id, address, address_hash, pending_address, alerts) FROM stdin;
78811774-8eaa-433a-bb33-c47cdd12be9f	wren@example.org	\\xef0213e836aa017ac564751c62a74aaa294157a2f84ebc9f627bfefdf5e9534e	\N	t
\.

COPY public.events (game_id, version, turn, "time", type, data) FROM stdin;
9dbad80d-18aa-48c2-be0a-a1e469c0d598	1	0	2026-12-25 04:03:06.972+00	game_created	{"rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "invited": [], "players": 2, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "BCWJ-GDEC-FADG", "turn_seconds": 60}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	2	0	2026-12-25 04:03:06.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	3	0	2026-12-25 04:03:06.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	4	0	2026-12-25 04:03:06.972+00	game_started	{"hands": [["bullfinch-m4", "yellowhammer-f3", "blackbird-m2", "chaffinch-f3"], ["bullfinch-m2", "sparrow-f3", "chaffinch-f6", "yellowhammer-f1"]], "rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "perches": ["sparrow-f2", "blackbird-m5"], "bird_row": ["blackbird-m3", "sparrow-m4", "yellowhammer-f2"], "seed_row": [1, 1, 3, 2], "bird_deck": ["bullfinch-f4", "chaffinch-f4", "chaffinch-f1", "sparrow-m1", "chaffinch-f2", "sparrow-f5", "yellowhammer-f6", "greenfinch-m4", "bullfinch-f3", "sparrow-f1", "sparrow-m2", "bullfinch-f1", "yellowhammer-m3", "bullfinch-f2", "blackbird-f1", "bullfinch-m6", "blackbird-f4", "blackbird-f3", "blackbird-m1", "greenfinch-f5", "yellowhammer-f4", "greenfinch-f4", "blackbird-f5", "yellowhammer-m2", "greenfinch-f1", "greenfinch-m5", "yellowhammer-f5", "chaffinch-m3", "yellowhammer-m5", "chaffinch-m2", "chaffinch-m6", "sparrow-f6", "blackbird-f6", "greenfinch-f2", "greenfinch-m3", "chaffinch-f5", "blackbird-m6", "bullfinch-m3", "sparrow-m5", "chaffinch-m1", "greenfinch-m6", "yellowhammer-m4", "sparrow-m6", "chaffinch-m4", "greenfinch-m1", "chaffinch-m5", "sparrow-f4", "yellowhammer-m6", "blackbird-m4", "greenfinch-f3", "bullfinch-f6", "bullfinch-m5", "bullfinch-m1", "yellowhammer-m1", "blackbird-f2", "greenfinch-m2", "sparrow-m3", "greenfinch-f6", "bullfinch-f5"], "seed_deck": [1, 2, "crow", 2, 3, 3, 2, 1, 2, 2, 1, 2, 3, 3, 2, 3, 1, 2, 1, 1, "squirrel", 3, 3, "crow", 1, 2, 3, "squirrel", "squirrel", 1, "crow", 3], "start_seat": 1}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	5	1	2026-12-25 04:03:06.972+00	turn_started	{"seat": 1, "deadline": "2026-12-25T04:04:06.972000Z", "held_until": null}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	6	1	2026-12-25 04:04:07.972+00	control_changed	{"bot": "normal", "seat": 1, "reason": "deadline", "control": "stand_in"}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	7	1	2026-12-25 04:04:07.972+00	deadline_changed	{"reason": "control", "deadline": null, "held_until": null}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	8	1	2026-12-25 04:04:07.972+00	bird_played	{"card": "bullfinch-m2", "seat": 1, "perch": 0}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	9	1	2026-12-25 04:04:07.972+00	bird_kept	{"card": "yellowhammer-f1", "seat": 1}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	10	1	2026-12-25 04:04:07.972+00	bird_drawn	{"card": "bullfinch-f4", "seat": 1}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	11	1	2026-12-25 04:04:07.972+00	bird_drawn	{"card": "chaffinch-f4", "seat": 1}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	12	2	2026-12-25 04:04:07.972+00	turn_started	{"seat": 0, "deadline": "2026-12-25T04:05:07.972000Z", "held_until": null}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	13	2	2026-12-25 04:05:08.972+00	control_changed	{"bot": "normal", "seat": 0, "reason": "deadline", "control": "stand_in"}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	14	2	2026-12-25 04:05:08.972+00	game_paused	{}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	15	2	2026-12-25 04:05:08.972+00	deadline_changed	{"reason": "control", "deadline": null, "held_until": null}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	16	2	2026-12-25 04:05:08.972+00	control_changed	{"bot": null, "seat": 0, "reason": "reclaimed", "control": "person"}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	17	2	2026-12-25 04:05:08.972+00	game_resumed	{}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	18	2	2026-12-25 04:05:08.972+00	deadline_changed	{"reason": "control", "deadline": "2026-12-25T04:06:08.972000Z", "held_until": null}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	19	2	2026-12-25 04:06:09.972+00	control_changed	{"bot": "normal", "seat": 0, "reason": "deadline", "control": "stand_in"}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	20	2	2026-12-25 04:06:09.972+00	game_paused	{}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	21	2	2026-12-25 04:06:09.972+00	deadline_changed	{"reason": "control", "deadline": null, "held_until": null}
6bedfa11-7cbb-4c60-a981-17125d4b83b7	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "basic", "secret": "c4d79eaeb378ac62ef3823a40ec2edb925bd07e360c78be63c945dd5ef98ff1f", "invited": [], "players": 3, "fixed_deal": false, "rematch_of": null, "visibility": "public", "invite_code": "RX8A-KSZV-VK74", "turn_seconds": 604800}
6bedfa11-7cbb-4c60-a981-17125d4b83b7	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
6bedfa11-7cbb-4c60-a981-17125d4b83b7	3	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
6bedfa11-7cbb-4c60-a981-17125d4b83b7	4	0	2026-12-25 04:06:09.972+00	player_left	{"host": 0, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "tabletop", "secret": "0000000000000000000000000000000000000000000000000000000000000001", "invited": [], "players": 3, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "1SMR-105G-YJHS", "turn_seconds": 604800}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	3	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	4	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 2, "player_id": "9e1c0d62-08ff-4fce-b46e-fdf82cc50198"}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	8	1	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	9	1	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "sparrow-f2", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	10	2	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	11	2	2026-12-25 04:06:09.972+00	bird_played	{"card": "sparrow-f4", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	12	2	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 3, "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	13	2	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-m4", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	14	2	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "sparrow-f4", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	15	2	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "greenfinch-m5", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	16	2	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	17	3	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	5	0	2026-12-25 04:06:09.972+00	game_started	{"hands": [["greenfinch-m6", "yellowhammer-m6", "greenfinch-f5", "yellowhammer-f4"], ["chaffinch-m5", "yellowhammer-m2", "greenfinch-f4", "blackbird-m2"], ["blackbird-m1", "chaffinch-m6", "bullfinch-m1", "sparrow-f4"]], "rules": "tabletop", "secret": "0000000000000000000000000000000000000000000000000000000000000001", "perches": ["bullfinch-f3", "greenfinch-m4"], "bird_row": ["bullfinch-f5", "yellowhammer-m4", "blackbird-m4"], "seed_row": [3, 3, 1, 2], "bird_deck": ["sparrow-f2", "greenfinch-m5", "chaffinch-f1", "blackbird-f1", "bullfinch-m5", "blackbird-f6", "chaffinch-f2", "greenfinch-m2", "chaffinch-m2", "greenfinch-f3", "yellowhammer-m3", "blackbird-m5", "chaffinch-f6", "chaffinch-m1", "blackbird-f5", "yellowhammer-m5", "blackbird-m3", "bullfinch-f6", "greenfinch-m1", "blackbird-f2", "sparrow-m2", "sparrow-f6", "yellowhammer-f6", "greenfinch-f6", "sparrow-m6", "chaffinch-f4", "sparrow-m3", "bullfinch-m6", "bullfinch-m2", "sparrow-f5", "blackbird-f4", "sparrow-f3", "chaffinch-f3", "bullfinch-m4", "sparrow-f1", "sparrow-m4", "greenfinch-m3", "greenfinch-f2", "chaffinch-m4", "yellowhammer-f2", "greenfinch-f1", "bullfinch-m3", "yellowhammer-f5", "yellowhammer-f1", "sparrow-m5", "yellowhammer-m1", "chaffinch-f5", "blackbird-f3", "bullfinch-f4", "bullfinch-f2", "yellowhammer-f3", "bullfinch-f1", "blackbird-m6", "sparrow-m1", "chaffinch-m3"], "seed_deck": [2, 3, "squirrel", 1, "crow", 1, 3, 2, 1, 1, 2, 3, 3, 1, 1, "squirrel", 2, "crow", 2, 2, 1, 3, 2, "crow", 3, 2, 3, 1, 3, 2, 1, "squirrel"], "start_seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	6	1	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	7	1	2026-12-25 04:06:09.972+00	bird_played	{"card": "yellowhammer-m2", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	26	4	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	27	4	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "blackbird-f1", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	28	5	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	29	5	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-m5", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	30	5	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 2, "position": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	31	5	2026-12-25 04:06:09.972+00	bird_won	{"card": "yellowhammer-m6", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	32	5	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-m5", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	33	5	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "bullfinch-m5", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	34	5	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "squirrel", "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	35	5	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	36	6	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	37	6	2026-12-25 04:06:09.972+00	bird_played	{"card": "yellowhammer-f4", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	38	6	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 3, "position": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	39	6	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-m5", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	40	6	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "yellowhammer-f4", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	41	6	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "blackbird-f6", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	42	6	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "crow", "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	43	6	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	44	7	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	143	21	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-f6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	144	21	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 0, "value": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	145	21	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-m5", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	146	21	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-f6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	147	21	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "sparrow-m2", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	148	22	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	149	22	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-m1", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	150	22	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	151	22	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "sparrow-f6", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	152	23	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	153	23	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-m1", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	154	23	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	155	23	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "yellowhammer-f6", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	156	24	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	157	24	2026-12-25 04:06:09.972+00	bird_played	{"card": "sparrow-m2", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	158	24	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 1, "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	159	24	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-f6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	160	24	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-m2", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	161	24	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 0, "value": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	162	24	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-m2", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	163	24	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "sparrow-m2", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	164	24	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 2, "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	18	3	2026-12-25 04:06:09.972+00	bird_played	{"card": "yellowhammer-m6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	19	3	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 2, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	20	3	2026-12-25 04:06:09.972+00	bird_won	{"card": "sparrow-f4", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	21	3	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "yellowhammer-m6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	22	3	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "chaffinch-f1", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	23	3	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	24	4	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	25	4	2026-12-25 04:06:09.972+00	bird_played	{"card": "sparrow-f2", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	45	7	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-f4", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	46	7	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 1, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	47	7	2026-12-25 04:06:09.972+00	bird_won	{"card": "yellowhammer-f4", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	48	7	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-f4", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	49	7	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "chaffinch-f2", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	50	7	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	51	8	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	52	8	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m6", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	53	8	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 2, "value": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	54	8	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f4", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	55	8	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-m6", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	56	8	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "greenfinch-m2", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	57	9	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	58	9	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-m6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	59	9	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 3, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	60	9	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-m6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	61	9	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-m6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	62	9	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "chaffinch-m2", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	63	9	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	64	10	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	65	10	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m5", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	66	10	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 1, "position": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	67	10	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-m6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	68	10	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-m5", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	69	10	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "greenfinch-f3", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	70	10	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	71	11	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	72	11	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-m2", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	73	11	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "squirrel", "seat": 2, "value": 3, "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	74	11	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-m5", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	75	11	2026-12-25 04:06:09.972+00	seeds_stolen	{"seat": 2, "values": [3, 2]}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	76	11	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "yellowhammer-m2", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	77	11	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 1, "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	78	11	2026-12-25 04:06:09.972+00	bird_won	{"card": "yellowhammer-m2", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	79	11	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "sparrow-f2", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	80	11	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "yellowhammer-m3", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	81	11	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	82	11	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	83	12	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	84	12	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-f5", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	85	12	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 0, "value": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	86	12	2026-12-25 04:06:09.972+00	bird_won	{"card": "sparrow-f2", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	87	12	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-f5", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	88	12	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "blackbird-m5", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	89	13	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	90	13	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-f3", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	91	13	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	92	13	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "chaffinch-f6", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	93	14	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	94	14	2026-12-25 04:06:09.972+00	bird_played	{"card": "yellowhammer-m3", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	95	14	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 2, "position": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	96	14	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f5", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	97	14	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-f3", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	98	14	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 1, "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	99	14	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f3", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	100	14	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "yellowhammer-m3", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	101	14	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "chaffinch-m1", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	102	14	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	103	14	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	104	15	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	105	15	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m2", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	106	15	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "crow", "seat": 0, "value": 1, "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	107	15	2026-12-25 04:06:09.972+00	bird_won	{"card": "yellowhammer-m3", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	108	15	2026-12-25 04:06:09.972+00	bird_scared	{"card": "sparrow-f4", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	109	15	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-m2", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	110	15	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "blackbird-f5", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	111	15	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "squirrel", "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	112	15	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	113	16	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	114	16	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	115	16	2026-12-25 04:06:09.972+00	pest_drawn	{"pest": "crow", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	116	16	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-m2", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	117	16	2026-12-25 04:06:09.972+00	bird_scared	{"card": "greenfinch-m6", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	118	16	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	119	16	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "yellowhammer-m5", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	120	17	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	121	17	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m1", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	122	17	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	123	17	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "blackbird-m3", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	124	18	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	125	18	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f1", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	126	18	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	127	18	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "bullfinch-f6", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	128	19	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	129	19	2026-12-25 04:06:09.972+00	bird_played	{"card": "yellowhammer-m5", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	130	19	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 1, "position": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	131	19	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	132	19	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "yellowhammer-m5", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	133	19	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "greenfinch-m1", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	134	19	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	135	20	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	136	20	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-m5", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	137	20	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 2, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	138	20	2026-12-25 04:06:09.972+00	bird_won	{"card": "yellowhammer-m5", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	139	20	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-m5", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	140	20	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "blackbird-f2", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	141	20	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	142	21	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	199	27	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "sparrow-m3", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	200	27	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	201	28	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	202	28	2026-12-25 04:06:09.972+00	bird_played	{"card": "sparrow-m6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	203	28	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 2, "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	204	28	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	205	28	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "sparrow-m6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	165	24	2026-12-25 04:06:09.972+00	bird_won	{"card": "sparrow-m2", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	166	24	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-m1", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	167	24	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 2, "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	168	24	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-m1", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	169	24	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f1", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	170	24	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "squirrel", "seat": 0, "value": 3, "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	171	24	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f1", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	172	24	2026-12-25 04:06:09.972+00	seeds_stolen	{"seat": 0, "values": [3, 3]}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	173	24	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-m1", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	174	24	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "greenfinch-f6", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	175	24	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	176	24	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "crow", "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	177	24	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	178	24	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 3}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	179	24	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	180	25	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	181	25	2026-12-25 04:06:09.972+00	bird_played	{"card": "sparrow-f6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	182	25	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 1, "value": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	183	25	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-m1", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	184	25	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "sparrow-f6", "seat": 1, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	185	25	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "sparrow-m6", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	186	26	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	187	26	2026-12-25 04:06:09.972+00	bird_played	{"card": "yellowhammer-f6", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	188	26	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "crow", "seat": 2, "value": 2, "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	189	26	2026-12-25 04:06:09.972+00	bird_won	{"card": "sparrow-f6", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	190	26	2026-12-25 04:06:09.972+00	bird_scared	{"card": "greenfinch-m4", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	191	26	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "yellowhammer-f6", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	192	26	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "chaffinch-f4", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	193	26	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	194	27	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	195	27	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-f6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	196	27	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 3, "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	197	27	2026-12-25 04:06:09.972+00	bird_won	{"card": "yellowhammer-f6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	198	27	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-f6", "seat": 0, "perch": 1}
64af06cd-4bdd-4cb5-958c-c9759affcb8a	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "invited": [], "players": 2, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "7W5Q-GS1M-ZEZ7", "turn_seconds": 604800}
64af06cd-4bdd-4cb5-958c-c9759affcb8a	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
64af06cd-4bdd-4cb5-958c-c9759affcb8a	3	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
64af06cd-4bdd-4cb5-958c-c9759affcb8a	4	0	2026-12-25 04:06:09.972+00	game_started	{"hands": [["bullfinch-m4", "yellowhammer-f3", "blackbird-m2", "chaffinch-f3"], ["bullfinch-m2", "sparrow-f3", "chaffinch-f6", "yellowhammer-f1"]], "rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "perches": ["sparrow-f2", "blackbird-m5"], "bird_row": ["blackbird-m3", "sparrow-m4", "yellowhammer-f2"], "seed_row": [1, 1, 3, 2], "bird_deck": ["bullfinch-f4", "chaffinch-f4", "chaffinch-f1", "sparrow-m1", "chaffinch-f2", "sparrow-f5", "yellowhammer-f6", "greenfinch-m4", "bullfinch-f3", "sparrow-f1", "sparrow-m2", "bullfinch-f1", "yellowhammer-m3", "bullfinch-f2", "blackbird-f1", "bullfinch-m6", "blackbird-f4", "blackbird-f3", "blackbird-m1", "greenfinch-f5", "yellowhammer-f4", "greenfinch-f4", "blackbird-f5", "yellowhammer-m2", "greenfinch-f1", "greenfinch-m5", "yellowhammer-f5", "chaffinch-m3", "yellowhammer-m5", "chaffinch-m2", "chaffinch-m6", "sparrow-f6", "blackbird-f6", "greenfinch-f2", "greenfinch-m3", "chaffinch-f5", "blackbird-m6", "bullfinch-m3", "sparrow-m5", "chaffinch-m1", "greenfinch-m6", "yellowhammer-m4", "sparrow-m6", "chaffinch-m4", "greenfinch-m1", "chaffinch-m5", "sparrow-f4", "yellowhammer-m6", "blackbird-m4", "greenfinch-f3", "bullfinch-f6", "bullfinch-m5", "bullfinch-m1", "yellowhammer-m1", "blackbird-f2", "greenfinch-m2", "sparrow-m3", "greenfinch-f6", "bullfinch-f5"], "seed_deck": [1, 2, "crow", 2, 3, 3, 2, 1, 2, 2, 1, 2, 3, 3, 2, 3, 1, 2, 1, 1, "squirrel", 3, 3, "crow", 1, 2, 3, "squirrel", "squirrel", 1, "crow", 3], "start_seat": 1}
64af06cd-4bdd-4cb5-958c-c9759affcb8a	5	1	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
64af06cd-4bdd-4cb5-958c-c9759affcb8a	6	1	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-m2", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	22	3	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f3", "seat": 0, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	23	3	2026-12-25 04:06:09.972+00	bird_kept	{"card": "yellowhammer-f2", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	206	28	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "bullfinch-m6", "seat": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	207	28	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	208	29	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	209	29	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f4", "seat": 2, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	210	29	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	211	29	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "bullfinch-m2", "seat": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	212	30	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	213	30	2026-12-25 04:06:09.972+00	bird_played	{"card": "sparrow-m3", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	214	30	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 3, "position": 2}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	215	30	2026-12-25 04:06:09.972+00	bird_won	{"card": "sparrow-m6", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	216	30	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f4", "seat": 0, "perch": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	217	30	2026-12-25 04:06:09.972+00	bird_drawn	{"card": "sparrow-f5", "seat": 0}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	218	30	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "squirrel", "position": 1}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	219	30	2026-12-25 04:06:09.972+00	last_round_started	{}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	220	30	2026-12-25 04:06:09.972+00	final_choice_started	{"deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	221	30	2026-12-25 04:06:09.972+00	birds_chosen	{"seat": 0, "cards": ["blackbird-m5", "sparrow-f5"]}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	222	30	2026-12-25 04:06:09.972+00	birds_chosen	{"seat": 1, "cards": ["bullfinch-m6", "chaffinch-f2"]}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	223	30	2026-12-25 04:06:09.972+00	birds_chosen	{"seat": 2, "cards": ["blackbird-m3", "bullfinch-m2"]}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	224	30	2026-12-25 04:06:09.972+00	birds_added	{"seat": 0, "cards": ["blackbird-m5", "sparrow-f5"]}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	225	30	2026-12-25 04:06:09.972+00	birds_added	{"seat": 1, "cards": ["bullfinch-m6", "chaffinch-f2"]}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	226	30	2026-12-25 04:06:09.972+00	birds_added	{"seat": 2, "cards": ["blackbird-m3", "bullfinch-m2"]}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	227	30	2026-12-25 04:06:09.972+00	game_finished	{"seeds": [[1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3], [1, 1, 1, 1, 2], [1, 1, 2, 2, 2, 2, 3]], "result": {"scores": [{"seat": 0, "pairs": 2, "total": 57, "pair_points": 10, "seed_points": 24, "majority_points": 23}, {"seat": 1, "pairs": 0, "total": 11, "pair_points": 0, "seed_points": 6, "majority_points": 5}, {"seat": 2, "pairs": 0, "total": 29, "pair_points": 0, "seed_points": 13, "majority_points": 16}], "winners": [0]}}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	228	30	2026-12-25 04:06:09.972+00	rematch_offered	{"seat": 0, "rematch_id": "680fe9b1-42a2-473c-8bd3-420f1f6264b3"}
680fe9b1-42a2-473c-8bd3-420f1f6264b3	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "tabletop", "secret": "7730b72dbbf3462275a6597b13bf7b9f1a8997826a621f23128ea29380762619", "invited": ["3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8", "9e1c0d62-08ff-4fce-b46e-fdf82cc50198"], "players": 3, "fixed_deal": false, "rematch_of": "6023f1cf-7263-4df5-87e6-3f4ee7d8a354", "visibility": "private", "invite_code": "MS82-2XNB-MB1M", "turn_seconds": 604800}
680fe9b1-42a2-473c-8bd3-420f1f6264b3	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
680fe9b1-42a2-473c-8bd3-420f1f6264b3	3	0	2026-12-25 04:06:09.972+00	invitation_declined	{"player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
5104eafb-9ca2-44dc-983f-3347838a02c6	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "invited": [], "players": 2, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "2M38-PJJB-5PGP", "turn_seconds": 604800}
5104eafb-9ca2-44dc-983f-3347838a02c6	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
5104eafb-9ca2-44dc-983f-3347838a02c6	3	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
5104eafb-9ca2-44dc-983f-3347838a02c6	4	0	2026-12-25 04:06:09.972+00	game_started	{"hands": [["bullfinch-m4", "yellowhammer-f3", "blackbird-m2", "chaffinch-f3"], ["bullfinch-m2", "sparrow-f3", "chaffinch-f6", "yellowhammer-f1"]], "rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "perches": ["sparrow-f2", "blackbird-m5"], "bird_row": ["blackbird-m3", "sparrow-m4", "yellowhammer-f2"], "seed_row": [1, 1, 3, 2], "bird_deck": ["bullfinch-f4", "chaffinch-f4", "chaffinch-f1", "sparrow-m1", "chaffinch-f2", "sparrow-f5", "yellowhammer-f6", "greenfinch-m4", "bullfinch-f3", "sparrow-f1", "sparrow-m2", "bullfinch-f1", "yellowhammer-m3", "bullfinch-f2", "blackbird-f1", "bullfinch-m6", "blackbird-f4", "blackbird-f3", "blackbird-m1", "greenfinch-f5", "yellowhammer-f4", "greenfinch-f4", "blackbird-f5", "yellowhammer-m2", "greenfinch-f1", "greenfinch-m5", "yellowhammer-f5", "chaffinch-m3", "yellowhammer-m5", "chaffinch-m2", "chaffinch-m6", "sparrow-f6", "blackbird-f6", "greenfinch-f2", "greenfinch-m3", "chaffinch-f5", "blackbird-m6", "bullfinch-m3", "sparrow-m5", "chaffinch-m1", "greenfinch-m6", "yellowhammer-m4", "sparrow-m6", "chaffinch-m4", "greenfinch-m1", "chaffinch-m5", "sparrow-f4", "yellowhammer-m6", "blackbird-m4", "greenfinch-f3", "bullfinch-f6", "bullfinch-m5", "bullfinch-m1", "yellowhammer-m1", "blackbird-f2", "greenfinch-m2", "sparrow-m3", "greenfinch-f6", "bullfinch-f5"], "seed_deck": [1, 2, "crow", 2, 3, 3, 2, 1, 2, 2, 1, 2, 3, 3, 2, 3, 1, 2, 1, 1, "squirrel", 3, 3, "crow", 1, 2, 3, "squirrel", "squirrel", 1, "crow", 3], "start_seat": 1}
5104eafb-9ca2-44dc-983f-3347838a02c6	5	1	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
5104eafb-9ca2-44dc-983f-3347838a02c6	6	1	2026-12-25 04:06:09.972+00	control_changed	{"bot": "normal", "seat": 0, "reason": "resigned", "control": "resigned"}
5104eafb-9ca2-44dc-983f-3347838a02c6	7	1	2026-12-25 04:06:09.972+00	deadline_changed	{"reason": "control", "deadline": null, "held_until": null}
5104eafb-9ca2-44dc-983f-3347838a02c6	8	1	2026-12-25 04:06:09.972+00	control_changed	{"bot": "normal", "seat": 1, "reason": "resigned", "control": "resigned"}
5104eafb-9ca2-44dc-983f-3347838a02c6	9	1	2026-12-25 04:06:09.972+00	game_aborted	{"reason": "everybody_resigned"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000002", "invited": [], "players": 2, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "F3H3-T89H-RY7T", "turn_seconds": 604800}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	3	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	4	0	2026-12-25 04:06:09.972+00	game_started	{"hands": [["sparrow-f5", "bullfinch-f5", "chaffinch-f3", "greenfinch-m6"], ["yellowhammer-f1", "bullfinch-f1", "greenfinch-f4", "chaffinch-f5"]], "rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000002", "perches": ["greenfinch-f2", "greenfinch-m4"], "bird_row": ["yellowhammer-f2", "greenfinch-f5", "chaffinch-f4"], "seed_row": [2, 1, 2, 2], "bird_deck": ["yellowhammer-m5", "chaffinch-m2", "yellowhammer-m3", "blackbird-m2", "yellowhammer-m2", "blackbird-f6", "yellowhammer-m1", "yellowhammer-m6", "sparrow-f1", "sparrow-m6", "yellowhammer-m4", "yellowhammer-f5", "sparrow-m4", "greenfinch-m3", "blackbird-f4", "sparrow-m1", "bullfinch-m6", "yellowhammer-f4", "bullfinch-m5", "sparrow-f6", "greenfinch-f1", "sparrow-f2", "sparrow-f3", "greenfinch-m1", "sparrow-f4", "greenfinch-f6", "chaffinch-m1", "yellowhammer-f3", "bullfinch-f6", "chaffinch-f1", "chaffinch-f2", "bullfinch-f3", "blackbird-f3", "blackbird-f2", "chaffinch-m3", "blackbird-m3", "blackbird-f5", "greenfinch-m5", "blackbird-m1", "chaffinch-f6", "chaffinch-m5", "bullfinch-m4", "bullfinch-f4", "greenfinch-m2", "chaffinch-m4", "greenfinch-f3", "bullfinch-f2", "sparrow-m3", "sparrow-m5", "blackbird-m6", "bullfinch-m1", "chaffinch-m6", "blackbird-f1", "blackbird-m5", "yellowhammer-f6", "blackbird-m4", "bullfinch-m3", "bullfinch-m2", "sparrow-m2"], "seed_deck": ["crow", 1, 2, 1, 2, 3, 2, 3, 1, 3, 1, 3, "squirrel", 3, "squirrel", "crow", "squirrel", 3, 2, 1, 2, 1, 3, 2, 3, 3, 2, 1, 3, 1, "crow", 1], "start_seat": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	5	1	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	6	1	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-f5", "seat": 0, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	7	1	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 2, "position": 3}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	8	1	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f2", "seat": 0, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	9	1	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-f5", "seat": 0, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	10	1	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-f2", "seat": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	11	1	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m5"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	12	1	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "crow", "position": 1}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	13	1	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	14	2	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	15	2	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-f1", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	16	2	2026-12-25 04:06:09.972+00	bird_kept	{"card": "yellowhammer-f1", "seat": 1}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	17	2	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-f5", "seat": 1}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	18	2	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "chaffinch-m2"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	19	2	2026-12-25 04:06:09.972+00	bird_taken	{"card": "chaffinch-f4", "seat": 1}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	20	2	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m3"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	21	3	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	41	5	2026-12-25 04:06:09.972+00	bird_taken	{"card": "blackbird-m2", "seat": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	42	5	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m1"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	43	5	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	44	6	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	45	6	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f5", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	46	6	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 1, "value": 2}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	47	6	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f3", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	48	6	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f5", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	15	2	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-f4", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	16	2	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 2, "position": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	17	2	2026-12-25 04:06:09.972+00	bird_won	{"card": "yellowhammer-f3", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	18	2	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-f4", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	19	2	2026-12-25 04:06:09.972+00	bird_taken	{"card": "sparrow-m4", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	20	2	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "blackbird-f1"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	21	2	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	22	3	2026-12-25 04:06:09.972+00	turn_started	{"seat": 3, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	23	3	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-m1", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	24	3	2026-12-25 04:06:09.972+00	bird_kept	{"card": "chaffinch-f1", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	25	3	2026-12-25 04:06:09.972+00	bird_taken	{"card": "bullfinch-m6", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	26	3	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-f4"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	27	3	2026-12-25 04:06:09.972+00	bird_taken	{"card": "sparrow-f3", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	28	3	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-m1"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	29	4	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	24	3	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-m5", "seat": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	25	3	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "blackbird-m2"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	26	3	2026-12-25 04:06:09.972+00	bird_taken	{"card": "chaffinch-m2", "seat": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	27	3	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m2"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	28	4	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	29	4	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f4", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	30	4	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 2, "position": 3}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	31	4	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-f5", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	32	4	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f4", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	33	4	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-m3", "seat": 1}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	34	4	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "blackbird-f6"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	35	4	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	36	5	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	37	5	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m2", "seat": 0, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	38	5	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 1, "position": 2}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	39	5	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f4", "seat": 0, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	40	5	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f3", "seat": 0, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	49	6	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-m2", "seat": 1}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	50	6	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m6"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	51	7	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	52	7	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-m2", "seat": 0, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	53	7	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	54	7	2026-12-25 04:06:09.972+00	bird_taken	{"card": "blackbird-f6", "seat": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	55	7	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "sparrow-f1"}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	56	8	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	57	8	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-f4", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	58	8	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 1, "position": 4}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	59	8	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f5", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	60	8	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-f4", "seat": 1, "perch": 0}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	61	8	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "crow", "seat": 1, "value": 2, "position": 1}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	62	8	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f4", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000003", "invited": [], "players": 4, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "D0NP-VN4T-ADCS", "turn_seconds": 604800}
b45d65b0-89bb-4258-afd8-ff170673b0eb	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	3	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	4	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 2, "player_id": "9e1c0d62-08ff-4fce-b46e-fdf82cc50198"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	5	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 3, "player_id": "d440819c-90fd-40ba-b396-fa28ab7f3b20"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	6	0	2026-12-25 04:06:09.972+00	game_started	{"hands": [["blackbird-f3", "bullfinch-f6", "blackbird-m6", "chaffinch-m3"], ["yellowhammer-m3", "greenfinch-f5", "yellowhammer-f1", "blackbird-m2"], ["yellowhammer-f2", "yellowhammer-f6", "blackbird-f4", "sparrow-m2"], ["chaffinch-m6", "chaffinch-f1", "chaffinch-f2", "blackbird-m1"]], "rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000003", "perches": ["yellowhammer-f3", "sparrow-f5", "sparrow-m1"], "bird_row": ["bullfinch-f2", "chaffinch-m2", "sparrow-m4"], "seed_row": [1, 3, 2, 2], "bird_deck": ["bullfinch-m6", "sparrow-f3", "blackbird-f1", "greenfinch-f4", "greenfinch-m1", "chaffinch-f4", "blackbird-m4", "blackbird-m5", "bullfinch-m2", "chaffinch-f3", "chaffinch-m1", "sparrow-f1", "greenfinch-m4", "sparrow-m5", "bullfinch-m5", "greenfinch-f1", "bullfinch-m4", "blackbird-m3", "yellowhammer-m5", "yellowhammer-m4", "yellowhammer-f4", "greenfinch-m5", "greenfinch-f6", "greenfinch-m6", "yellowhammer-m6", "chaffinch-f5", "yellowhammer-m2", "bullfinch-m1", "greenfinch-f2", "blackbird-f6", "yellowhammer-f5", "sparrow-f2", "chaffinch-m5", "chaffinch-m4", "blackbird-f2", "greenfinch-m3", "bullfinch-f4", "chaffinch-f6", "sparrow-f4", "greenfinch-f3", "greenfinch-m2", "bullfinch-f1", "sparrow-m6", "bullfinch-f3", "blackbird-f5", "yellowhammer-m1", "sparrow-m3", "bullfinch-m3", "sparrow-f6", "bullfinch-f5"], "seed_deck": [2, "crow", 2, 3, 3, 3, 2, "crow", "squirrel", 1, "squirrel", 3, 2, 1, 2, 3, 3, 1, "crow", 2, 1, 1, 3, 3, 1, "squirrel", 1, 1, 2, 1, 3, 2], "start_seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	7	1	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	8	1	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-m2", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	9	1	2026-12-25 04:06:09.972+00	bird_kept	{"card": "yellowhammer-f1", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	10	1	2026-12-25 04:06:09.972+00	bird_taken	{"card": "bullfinch-f2", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	11	1	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "bullfinch-m6"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	12	1	2026-12-25 04:06:09.972+00	bird_taken	{"card": "chaffinch-m2", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	13	1	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "sparrow-f3"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	14	2	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
a49a917f-cad7-4872-ab4b-b35a134b7677	9	1	2026-12-25 04:06:09.972+00	control_changed	{"bot": "normal", "seat": 2, "reason": "resigned", "control": "resigned"}
3cf04934-7db1-4ba2-acd6-6d0a18a9a480	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "invited": [], "players": 2, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "BVC1-HT67-2CGA", "turn_seconds": 604800}
3cf04934-7db1-4ba2-acd6-6d0a18a9a480	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
3cf04934-7db1-4ba2-acd6-6d0a18a9a480	3	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": "easy", "seat": 1, "player_id": null}
3cf04934-7db1-4ba2-acd6-6d0a18a9a480	4	0	2026-12-25 04:06:09.972+00	game_started	{"hands": [["bullfinch-m4", "yellowhammer-f3", "blackbird-m2", "chaffinch-f3"], ["bullfinch-m2", "sparrow-f3", "chaffinch-f6", "yellowhammer-f1"]], "rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "perches": ["sparrow-f2", "blackbird-m5"], "bird_row": ["blackbird-m3", "sparrow-m4", "yellowhammer-f2"], "seed_row": [1, 1, 3, 2], "bird_deck": ["bullfinch-f4", "chaffinch-f4", "chaffinch-f1", "sparrow-m1", "chaffinch-f2", "sparrow-f5", "yellowhammer-f6", "greenfinch-m4", "bullfinch-f3", "sparrow-f1", "sparrow-m2", "bullfinch-f1", "yellowhammer-m3", "bullfinch-f2", "blackbird-f1", "bullfinch-m6", "blackbird-f4", "blackbird-f3", "blackbird-m1", "greenfinch-f5", "yellowhammer-f4", "greenfinch-f4", "blackbird-f5", "yellowhammer-m2", "greenfinch-f1", "greenfinch-m5", "yellowhammer-f5", "chaffinch-m3", "yellowhammer-m5", "chaffinch-m2", "chaffinch-m6", "sparrow-f6", "blackbird-f6", "greenfinch-f2", "greenfinch-m3", "chaffinch-f5", "blackbird-m6", "bullfinch-m3", "sparrow-m5", "chaffinch-m1", "greenfinch-m6", "yellowhammer-m4", "sparrow-m6", "chaffinch-m4", "greenfinch-m1", "chaffinch-m5", "sparrow-f4", "yellowhammer-m6", "blackbird-m4", "greenfinch-f3", "bullfinch-f6", "bullfinch-m5", "bullfinch-m1", "yellowhammer-m1", "blackbird-f2", "greenfinch-m2", "sparrow-m3", "greenfinch-f6", "bullfinch-f5"], "seed_deck": [1, 2, "crow", 2, 3, 3, 2, 1, 2, 2, 1, 2, 3, 3, 2, 3, 1, 2, 1, 1, "squirrel", 3, 3, "crow", 1, 2, 3, "squirrel", "squirrel", 1, "crow", 3], "start_seat": 1}
3cf04934-7db1-4ba2-acd6-6d0a18a9a480	5	1	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": null, "held_until": null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	63	8	2026-12-25 04:06:09.972+00	deadline_changed	{"reason": "holiday", "deadline": "2027-01-04T04:06:09.972000Z", "held_until": "2026-12-28T04:06:09.972000Z"}
a49a917f-cad7-4872-ab4b-b35a134b7677	10	1	2026-12-25 04:06:09.972+00	deadline_changed	{"reason": "holiday", "deadline": "2027-01-04T04:06:09.972000Z", "held_until": "2026-12-28T04:06:09.972000Z"}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	1	0	2026-12-25 04:07:09.972+00	game_created	{"rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "invited": [], "players": 2, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "R44V-R3Q6-FHNP", "turn_seconds": 604800}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	2	0	2026-12-25 04:07:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	30	4	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-f3", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	31	4	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 3, "position": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	32	4	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-f4", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	33	4	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-f3", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	34	4	2026-12-25 04:06:09.972+00	bird_taken	{"card": "blackbird-f1", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	35	4	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "chaffinch-f4"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	36	4	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "crow", "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	37	4	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	38	5	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	39	5	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-f2", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	40	5	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 2, "position": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	41	5	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-f3", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	42	5	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-m2", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	43	5	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "crow", "seat": 1, "value": 1, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	44	5	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-m2", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	45	5	2026-12-25 04:06:09.972+00	bird_scared	{"card": "blackbird-f3", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	46	5	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-f2", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	47	5	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-f4", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	48	5	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "blackbird-m4"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	49	5	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	50	5	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	51	6	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	52	6	2026-12-25 04:06:09.972+00	bird_played	{"card": "sparrow-m2", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	53	6	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 2, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	54	6	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-f2", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	55	6	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "sparrow-m2", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	56	6	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-m1", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	57	6	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "blackbird-m5"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	58	6	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	59	7	2026-12-25 04:06:09.972+00	turn_started	{"seat": 3, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	60	7	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-m6", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	61	7	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 3, "value": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	62	7	2026-12-25 04:06:09.972+00	bird_won	{"card": "sparrow-m2", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	63	7	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-m6", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	64	7	2026-12-25 04:06:09.972+00	bird_taken	{"card": "chaffinch-f4", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	65	7	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "bullfinch-m2"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	66	8	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	67	8	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-f1", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	68	8	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	69	8	2026-12-25 04:06:09.972+00	bird_taken	{"card": "blackbird-m4", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	70	8	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "chaffinch-f3"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	71	9	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	72	9	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m2", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	73	9	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	74	9	2026-12-25 04:06:09.972+00	bird_taken	{"card": "blackbird-m5", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	75	9	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "chaffinch-m1"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	76	10	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	77	10	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-m1", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	78	10	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	79	10	2026-12-25 04:06:09.972+00	bird_taken	{"card": "bullfinch-m2", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	80	10	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "sparrow-f1"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	81	11	2026-12-25 04:06:09.972+00	turn_started	{"seat": 3, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	82	11	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f2", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	83	11	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 3, "value": 2, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	84	11	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-m6", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	85	11	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-m2", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	86	11	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 3, "value": 3, "position": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	87	11	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-m2", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	88	11	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f2", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	89	11	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 3, "value": 3, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	90	11	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f2", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	91	11	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-m1", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	92	11	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 3, "value": 3, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	93	11	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-m1", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	94	11	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-f1", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	95	11	2026-12-25 04:06:09.972+00	bird_taken	{"card": "chaffinch-f3", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	96	11	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-m4"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	97	11	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "crow", "position": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	98	11	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "squirrel", "position": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	99	11	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	100	11	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "squirrel", "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	101	11	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	102	11	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	103	11	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	104	12	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	105	12	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-m4", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	106	12	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	107	12	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-f1", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	108	12	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-m4", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	109	12	2026-12-25 04:06:09.972+00	bird_taken	{"card": "chaffinch-m1", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	110	12	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "sparrow-m5"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	111	12	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	112	13	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	113	13	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-m5", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	114	13	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 3, "position": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	115	13	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-m4", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	116	13	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-m5", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	117	13	2026-12-25 04:06:09.972+00	bird_taken	{"card": "sparrow-f1", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	118	13	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "bullfinch-m5"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	119	13	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	120	14	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	121	14	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-m2", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	122	14	2026-12-25 04:06:09.972+00	bird_kept	{"card": "yellowhammer-f2", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	123	14	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-m4", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	124	14	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-f1"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	125	14	2026-12-25 04:06:09.972+00	bird_taken	{"card": "sparrow-m5", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	126	14	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "bullfinch-m4"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	127	15	2026-12-25 04:06:09.972+00	turn_started	{"seat": 3, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	128	15	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f3", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	129	15	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "squirrel", "seat": 3, "value": 1, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	130	15	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-m5", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	131	15	2026-12-25 04:06:09.972+00	seeds_stolen	{"seat": 3, "values": [3, 1]}
b45d65b0-89bb-4258-afd8-ff170673b0eb	132	15	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f3", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	133	15	2026-12-25 04:06:09.972+00	bird_taken	{"card": "bullfinch-m5", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	134	15	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "blackbird-m3"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	135	15	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	136	16	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	137	16	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-m6", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	138	16	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 0, "value": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	139	16	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f3", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	140	16	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-m6", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	141	16	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-f1", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	142	16	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m5"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	143	17	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	144	17	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-f4", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	145	17	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 1, "value": 2, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	146	17	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-m6", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	147	17	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-f4", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	148	17	2026-12-25 04:06:09.972+00	bird_taken	{"card": "bullfinch-m4", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	149	17	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m4"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	150	17	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "crow", "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	151	17	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	152	18	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	153	18	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-m4", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	154	18	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 3, "position": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	155	18	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f4", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	156	18	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-m4", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	157	18	2026-12-25 04:06:09.972+00	bird_taken	{"card": "blackbird-m3", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	158	18	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-f4"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	159	18	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	160	19	2026-12-25 04:06:09.972+00	turn_started	{"seat": 3, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	161	19	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-m5", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	162	19	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 3, "value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	163	19	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-m4", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	164	19	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-m5", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	165	19	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-m5", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	166	19	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-m5"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	167	19	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	168	20	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	169	20	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-f6", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	170	20	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	171	20	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-m5", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	172	20	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-f6", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	173	20	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-m4", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	174	20	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-f6"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	175	20	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	176	21	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	177	21	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-m4", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	178	21	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "crow", "seat": 1, "value": 2, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	179	21	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-f6", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	180	21	2026-12-25 04:06:09.972+00	bird_scared	{"card": "blackbird-m2", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	181	21	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-m4", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	182	21	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-f4", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	183	21	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-m6"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	184	21	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	185	22	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	186	22	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-m3", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	187	22	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 2, "position": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	188	22	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-m4", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	189	22	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "blackbird-m3", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	190	22	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-m5", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	191	22	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m6"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	192	22	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	193	23	2026-12-25 04:06:09.972+00	turn_started	{"seat": 3, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	194	23	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f4", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	195	23	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 3, "value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	196	23	2026-12-25 04:06:09.972+00	bird_won	{"card": "blackbird-m3", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	197	23	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f4", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	198	23	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-f6", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	199	23	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "chaffinch-f5"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	200	23	2026-12-25 04:06:09.972+00	pest_revealed	{"pest": "squirrel", "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	201	23	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	202	24	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	203	24	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m1", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	204	24	2026-12-25 04:06:09.972+00	bird_kept	{"card": "greenfinch-f1", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	205	24	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-m6", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	206	24	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-m2"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	207	24	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-m6", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	208	24	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "bullfinch-m1"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	209	25	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	210	25	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-f5", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	211	25	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 1, "value": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	212	25	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f4", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	213	25	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-f5", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	214	25	2026-12-25 04:06:09.972+00	bird_taken	{"card": "chaffinch-f5", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	215	25	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-f2"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	216	26	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	217	26	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-m5", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	218	26	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 1, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	219	26	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f5", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	220	26	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-m5", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	221	26	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-m2", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	222	26	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "blackbird-f6"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	223	26	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	224	27	2026-12-25 04:06:09.972+00	turn_started	{"seat": 3, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	225	27	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m6", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	226	27	2026-12-25 04:06:09.972+00	seed_drawn	{"seat": 3, "value": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	227	27	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-m5", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	228	27	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-m6", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	229	27	2026-12-25 04:06:09.972+00	bird_taken	{"card": "bullfinch-m1", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	230	27	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "yellowhammer-f5"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	231	28	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	232	28	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-m3", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	233	28	2026-12-25 04:06:09.972+00	seed_taken	{"pest": "squirrel", "seat": 0, "value": 3, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	234	28	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-m6", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	235	28	2026-12-25 04:06:09.972+00	seeds_stolen	{"seat": 0, "values": [3, 1]}
b45d65b0-89bb-4258-afd8-ff170673b0eb	236	28	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-m3", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	237	28	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 3, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	238	28	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-m3", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	239	28	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "bullfinch-m2", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	240	28	2026-12-25 04:06:09.972+00	bird_taken	{"card": "greenfinch-f2", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	241	28	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "sparrow-f2"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	242	28	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 3, "position": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	243	28	2026-12-25 04:06:09.972+00	seed_revealed	{"value": 2, "position": 4}
b45d65b0-89bb-4258-afd8-ff170673b0eb	244	29	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	245	29	2026-12-25 04:06:09.972+00	bird_played	{"card": "chaffinch-f5", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	246	29	2026-12-25 04:06:09.972+00	last_round_started	{}
b45d65b0-89bb-4258-afd8-ff170673b0eb	247	29	2026-12-25 04:06:09.972+00	bird_won	{"card": "bullfinch-m2", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	248	29	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-f5", "seat": 1, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	249	29	2026-12-25 04:06:09.972+00	bird_taken	{"card": "blackbird-f6", "seat": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	250	29	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "chaffinch-m5"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	251	30	2026-12-25 04:06:09.972+00	turn_started	{"seat": 2, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	252	30	2026-12-25 04:06:09.972+00	bird_played	{"card": "sparrow-m4", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	253	30	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 2, "value": 3, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	254	30	2026-12-25 04:06:09.972+00	bird_won	{"card": "chaffinch-f5", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	255	30	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "sparrow-m4", "seat": 2, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	256	30	2026-12-25 04:06:09.972+00	bird_taken	{"card": "yellowhammer-f5", "seat": 2}
b45d65b0-89bb-4258-afd8-ff170673b0eb	257	30	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "chaffinch-m4"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	258	31	2026-12-25 04:06:09.972+00	turn_started	{"seat": 3, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	259	31	2026-12-25 04:06:09.972+00	bird_played	{"card": "bullfinch-m1", "seat": 3, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	260	31	2026-12-25 04:06:09.972+00	keep_passed	{"seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	261	31	2026-12-25 04:06:09.972+00	bird_taken	{"card": "sparrow-f2", "seat": 3}
b45d65b0-89bb-4258-afd8-ff170673b0eb	262	31	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "blackbird-f2"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	263	32	2026-12-25 04:06:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	264	32	2026-12-25 04:06:09.972+00	bird_played	{"card": "greenfinch-f2", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	265	32	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 2, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	266	32	2026-12-25 04:06:09.972+00	bird_won	{"card": "sparrow-m4", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	267	32	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-f2", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	268	32	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 3, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	269	32	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-f2", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	270	32	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "greenfinch-m1", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	271	32	2026-12-25 04:06:09.972+00	seed_taken	{"pest": null, "seat": 0, "value": 2, "position": 1}
b45d65b0-89bb-4258-afd8-ff170673b0eb	272	32	2026-12-25 04:06:09.972+00	bird_won	{"card": "greenfinch-m1", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	273	32	2026-12-25 04:06:09.972+00	bird_moved_up	{"card": "chaffinch-m1", "seat": 0, "perch": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	274	32	2026-12-25 04:06:09.972+00	bird_taken	{"card": "chaffinch-m5", "seat": 0}
b45d65b0-89bb-4258-afd8-ff170673b0eb	275	32	2026-12-25 04:06:09.972+00	bird_revealed	{"card": "greenfinch-m3"}
b45d65b0-89bb-4258-afd8-ff170673b0eb	276	32	2026-12-25 04:06:09.972+00	final_choice_started	{"deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	277	32	2026-12-25 04:06:09.972+00	birds_chosen	{"seat": 1, "cards": ["blackbird-f6", "sparrow-f1"]}
a49a917f-cad7-4872-ab4b-b35a134b7677	1	0	2026-12-25 04:06:09.972+00	game_created	{"rules": "tabletop", "secret": "0000000000000000000000000000000000000000000000000000000000000004", "invited": [], "players": 3, "fixed_deal": true, "rematch_of": null, "visibility": "private", "invite_code": "B76P-DAW6-PX7E", "turn_seconds": 604800}
a49a917f-cad7-4872-ab4b-b35a134b7677	2	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 0, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f"}
a49a917f-cad7-4872-ab4b-b35a134b7677	3	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
a49a917f-cad7-4872-ab4b-b35a134b7677	4	0	2026-12-25 04:06:09.972+00	player_joined	{"bot": null, "seat": 2, "player_id": "b650abff-531e-4152-9b52-3bc8e56defeb"}
a49a917f-cad7-4872-ab4b-b35a134b7677	5	0	2026-12-25 04:06:09.972+00	game_started	{"hands": [["blackbird-m4", "bullfinch-m1", "greenfinch-f4", "blackbird-m2"], ["greenfinch-f6", "yellowhammer-f5", "blackbird-f4", "bullfinch-f2"], ["sparrow-f5", "bullfinch-m4", "sparrow-f4", "yellowhammer-f6"]], "rules": "tabletop", "secret": "0000000000000000000000000000000000000000000000000000000000000004", "perches": ["bullfinch-f5", "bullfinch-m3"], "bird_row": ["yellowhammer-m1", "chaffinch-f6", "greenfinch-m3"], "seed_row": [1, 2, 3, 1], "bird_deck": ["bullfinch-f1", "yellowhammer-m6", "yellowhammer-f4", "chaffinch-f4", "blackbird-f6", "bullfinch-f4", "blackbird-m3", "yellowhammer-m5", "sparrow-m5", "yellowhammer-f3", "sparrow-m1", "bullfinch-f6", "chaffinch-f2", "bullfinch-m5", "chaffinch-f3", "sparrow-m6", "blackbird-f1", "greenfinch-f2", "yellowhammer-f2", "chaffinch-m2", "sparrow-f3", "bullfinch-m6", "yellowhammer-m3", "sparrow-m2", "blackbird-f2", "greenfinch-m2", "greenfinch-f1", "greenfinch-f3", "blackbird-m1", "blackbird-m6", "chaffinch-m6", "chaffinch-f5", "sparrow-f6", "blackbird-f5", "sparrow-m4", "greenfinch-m1", "blackbird-f3", "bullfinch-m2", "chaffinch-m1", "greenfinch-m5", "yellowhammer-m4", "sparrow-m3", "chaffinch-f1", "blackbird-m5", "greenfinch-m4", "greenfinch-m6", "chaffinch-m3", "bullfinch-f3", "chaffinch-m5", "sparrow-f1", "greenfinch-f5", "chaffinch-m4", "sparrow-f2", "yellowhammer-f1", "yellowhammer-m2"], "seed_deck": [3, 2, 1, 3, 2, 1, "crow", "squirrel", 2, 2, 2, 3, 3, 1, 3, "crow", 1, 3, 2, 2, 1, 3, 2, 1, 3, "crow", 3, 2, "squirrel", 1, 1, "squirrel"], "start_seat": 1}
a49a917f-cad7-4872-ab4b-b35a134b7677	6	1	2026-12-25 04:06:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-01T04:06:09.972000Z", "held_until": null}
a49a917f-cad7-4872-ab4b-b35a134b7677	7	1	2026-12-25 04:06:09.972+00	bird_played	{"card": "blackbird-f4", "seat": 1, "perch": 0}
a49a917f-cad7-4872-ab4b-b35a134b7677	8	1	2026-12-25 04:06:09.972+00	bird_kept	{"card": "bullfinch-f2", "seat": 1}
64af06cd-4bdd-4cb5-958c-c9759affcb8a	7	1	2026-12-25 04:06:09.972+00	deadline_changed	{"reason": "holiday", "deadline": "2027-01-04T04:06:09.972000Z", "held_until": "2026-12-28T04:06:09.972000Z"}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	3	0	2026-12-25 04:07:09.972+00	player_joined	{"bot": null, "seat": 1, "player_id": "3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8"}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	4	0	2026-12-25 04:07:09.972+00	game_started	{"hands": [["bullfinch-m4", "yellowhammer-f3", "blackbird-m2", "chaffinch-f3"], ["bullfinch-m2", "sparrow-f3", "chaffinch-f6", "yellowhammer-f1"]], "rules": "basic", "secret": "0000000000000000000000000000000000000000000000000000000000000000", "perches": ["sparrow-f2", "blackbird-m5"], "bird_row": ["blackbird-m3", "sparrow-m4", "yellowhammer-f2"], "seed_row": [1, 1, 3, 2], "bird_deck": ["bullfinch-f4", "chaffinch-f4", "chaffinch-f1", "sparrow-m1", "chaffinch-f2", "sparrow-f5", "yellowhammer-f6", "greenfinch-m4", "bullfinch-f3", "sparrow-f1", "sparrow-m2", "bullfinch-f1", "yellowhammer-m3", "bullfinch-f2", "blackbird-f1", "bullfinch-m6", "blackbird-f4", "blackbird-f3", "blackbird-m1", "greenfinch-f5", "yellowhammer-f4", "greenfinch-f4", "blackbird-f5", "yellowhammer-m2", "greenfinch-f1", "greenfinch-m5", "yellowhammer-f5", "chaffinch-m3", "yellowhammer-m5", "chaffinch-m2", "chaffinch-m6", "sparrow-f6", "blackbird-f6", "greenfinch-f2", "greenfinch-m3", "chaffinch-f5", "blackbird-m6", "bullfinch-m3", "sparrow-m5", "chaffinch-m1", "greenfinch-m6", "yellowhammer-m4", "sparrow-m6", "chaffinch-m4", "greenfinch-m1", "chaffinch-m5", "sparrow-f4", "yellowhammer-m6", "blackbird-m4", "greenfinch-f3", "bullfinch-f6", "bullfinch-m5", "bullfinch-m1", "yellowhammer-m1", "blackbird-f2", "greenfinch-m2", "sparrow-m3", "greenfinch-f6", "bullfinch-f5"], "seed_deck": [1, 2, "crow", 2, 3, 3, 2, 1, 2, 2, 1, 2, 3, 3, 2, 3, 1, 2, 1, 1, "squirrel", 3, 3, "crow", 1, 2, 3, "squirrel", "squirrel", 1, "crow", 3], "start_seat": 1}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	5	1	2026-12-25 04:07:09.972+00	turn_started	{"seat": 1, "deadline": "2027-01-04T04:06:09.972000Z", "held_until": "2026-12-28T04:06:09.972000Z"}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	6	1	2026-12-25 04:07:09.972+00	bird_played	{"card": "bullfinch-m2", "seat": 1, "perch": 0}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	7	1	2026-12-25 04:07:09.972+00	bird_kept	{"card": "yellowhammer-f1", "seat": 1}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	8	1	2026-12-25 04:07:09.972+00	bird_taken	{"card": "blackbird-m3", "seat": 1}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	9	1	2026-12-25 04:07:09.972+00	bird_revealed	{"card": "bullfinch-f4"}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	10	1	2026-12-25 04:07:09.972+00	bird_taken	{"card": "sparrow-m4", "seat": 1}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	11	1	2026-12-25 04:07:09.972+00	bird_revealed	{"card": "chaffinch-f4"}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	12	2	2026-12-25 04:07:09.972+00	turn_started	{"seat": 0, "deadline": "2027-01-01T04:07:09.972000Z", "held_until": null}
\.

COPY public.games (game_id, version, status, invite_code, lobby_rank, player_ids, awaited, created_at, deadline, due_at, due_for, changed, snapshot) FROM stdin;
680fe9b1-42a2-473c-8bd3-420f1f6264b3	3	waiting	MS82-2XNB-MB1M	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,9e1c0d62-08ff-4fce-b46e-fdf82cc50198}	{}	2026-12-25 04:06:09.972+00	\N	2027-01-08 04:06:09.972+00	clock	860	{"id":"680fe9b1-42a2-473c-8bd3-420f1f6264b3","version":3,"terms":{"players":3,"rules":"tabletop","visibility":"private","turn_seconds":604800,"secret":"7730b72dbbf3462275a6597b13bf7b9f1a8997826a621f23128ea29380762619","fixed_deal":false,"invite_code":"MS82-2XNB-MB1M","rematch_of":"6023f1cf-7263-4df5-87e6-3f4ee7d8a354","invited":["3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","9e1c0d62-08ff-4fce-b46e-fdf82cc50198"]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"open","player_id":null,"bot":null},{"control":"open","player_id":null,"bot":null}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"waiting","host":0,"invited":["9e1c0d62-08ff-4fce-b46e-fdf82cc50198"],"game":null,"asked_at":0,"deadline":null,"held_until":null,"timed_since":null,"overtime":false,"paused_since":null,"rematch_id":null}
6bedfa11-7cbb-4c60-a981-17125d4b83b7	4	waiting	RX8A-KSZV-VK74	2	{78811774-8eaa-433a-bb33-c47cdd12be9f}	{}	2026-12-25 04:06:09.972+00	\N	2027-01-08 04:06:09.972+00	clock	760	{"id":"6bedfa11-7cbb-4c60-a981-17125d4b83b7","version":4,"terms":{"players":3,"rules":"basic","visibility":"public","turn_seconds":604800,"secret":"c4d79eaeb378ac62ef3823a40ec2edb925bd07e360c78be63c945dd5ef98ff1f","fixed_deal":false,"invite_code":"RX8A-KSZV-VK74","rematch_of":null,"invited":[]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"open","player_id":null,"bot":null},{"control":"open","player_id":null,"bot":null}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"waiting","host":0,"invited":[],"game":null,"asked_at":0,"deadline":null,"held_until":null,"timed_since":null,"overtime":false,"paused_since":null,"rematch_id":null}
3cf04934-7db1-4ba2-acd6-6d0a18a9a480	5	playing	BVC1-HT67-2CGA	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f}	{}	2026-12-25 04:06:09.972+00	\N	2026-12-25 04:06:09.972+00	bot	1036	{"id":"3cf04934-7db1-4ba2-acd6-6d0a18a9a480","version":5,"terms":{"players":2,"rules":"basic","visibility":"private","turn_seconds":604800,"secret":"0000000000000000000000000000000000000000000000000000000000000000","fixed_deal":true,"invite_code":"BVC1-HT67-2CGA","rematch_of":null,"invited":[]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"bot","player_id":null,"bot":"easy"}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"playing","host":0,"invited":[],"game":{"rules":"basic","secret":"0000000000000000000000000000000000000000000000000000000000000000","perches":[{"bird":"sparrow-f2","ground":[]},{"bird":"blackbird-m5","ground":[]}],"seed_row":[{"value":1,"pest":null},{"value":1,"pest":null},{"value":3,"pest":null},{"value":2,"pest":null}],"seed_deck":[1,2,"crow",2,3,3,2,1,2,2,1,2,3,3,2,3,1,2,1,1,"squirrel",3,3,"crow",1,2,3,"squirrel","squirrel",1,"crow",3],"bird_row":["blackbird-m3","sparrow-m4","yellowhammer-f2"],"bird_deck":["bullfinch-f4","chaffinch-f4","chaffinch-f1","sparrow-m1","chaffinch-f2","sparrow-f5","yellowhammer-f6","greenfinch-m4","bullfinch-f3","sparrow-f1","sparrow-m2","bullfinch-f1","yellowhammer-m3","bullfinch-f2","blackbird-f1","bullfinch-m6","blackbird-f4","blackbird-f3","blackbird-m1","greenfinch-f5","yellowhammer-f4","greenfinch-f4","blackbird-f5","yellowhammer-m2","greenfinch-f1","greenfinch-m5","yellowhammer-f5","chaffinch-m3","yellowhammer-m5","chaffinch-m2","chaffinch-m6","sparrow-f6","blackbird-f6","greenfinch-f2","greenfinch-m3","chaffinch-f5","blackbird-m6","bullfinch-m3","sparrow-m5","chaffinch-m1","greenfinch-m6","yellowhammer-m4","sparrow-m6","chaffinch-m4","greenfinch-m1","chaffinch-m5","sparrow-f4","yellowhammer-m6","blackbird-m4","greenfinch-f3","bullfinch-f6","bullfinch-m5","bullfinch-m1","yellowhammer-m1","blackbird-f2","greenfinch-m2","sparrow-m3","greenfinch-f6","bullfinch-f5"],"seats":[{"hand":["blackbird-m2","bullfinch-m4","chaffinch-f3","yellowhammer-f3"],"seeds":[],"collection":[],"chosen":[]},{"hand":["bullfinch-m2","chaffinch-f6","sparrow-f3","yellowhammer-f1"],"seeds":[],"collection":[],"chosen":[]}],"start_seat":1,"active_seat":1,"step":"play","turn":1,"active_perch":0,"pest":null,"squirrels_taken":0,"last_round":false,"resigned":[],"result":null},"asked_at":5,"deadline":null,"held_until":null,"timed_since":"2026-12-25T04:06:09.972000Z","overtime":false,"paused_since":null,"rematch_id":null}
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	228	finished	1SMR-105G-YJHS	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8,9e1c0d62-08ff-4fce-b46e-fdf82cc50198}	{}	2026-12-25 04:06:09.972+00	\N	\N	\N	859	{"id":"6023f1cf-7263-4df5-87e6-3f4ee7d8a354","version":228,"terms":{"players":3,"rules":"tabletop","visibility":"private","turn_seconds":604800,"secret":"0000000000000000000000000000000000000000000000000000000000000001","fixed_deal":true,"invite_code":"1SMR-105G-YJHS","rematch_of":null,"invited":[]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"person","player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","bot":null},{"control":"person","player_id":"9e1c0d62-08ff-4fce-b46e-fdf82cc50198","bot":null}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"finished","host":0,"invited":[],"game":{"rules":"tabletop","secret":"0000000000000000000000000000000000000000000000000000000000000001","perches":[{"bird":"bullfinch-f3","ground":[]},{"bird":"chaffinch-f4","ground":["bullfinch-m1","sparrow-m3"]}],"seed_row":[{"value":3,"pest":"squirrel"},{"value":2,"pest":null},{"value":1,"pest":null}],"seed_deck":[],"bird_row":["bullfinch-f5","yellowhammer-m4","blackbird-m4"],"bird_deck":["blackbird-f4","sparrow-f3","chaffinch-f3","bullfinch-m4","sparrow-f1","sparrow-m4","greenfinch-m3","greenfinch-f2","chaffinch-m4","yellowhammer-f2","greenfinch-f1","bullfinch-m3","yellowhammer-f5","yellowhammer-f1","sparrow-m5","yellowhammer-m1","chaffinch-f5","blackbird-f3","bullfinch-f4","bullfinch-f2","yellowhammer-f3","bullfinch-f1","blackbird-m6","sparrow-m1","chaffinch-m3"],"seats":[{"hand":[],"seeds":[1,1,1,2,2,2,3,3,3,3,3],"collection":["greenfinch-m5","chaffinch-m6","sparrow-f2","yellowhammer-m3","bullfinch-m5","bullfinch-f6","chaffinch-m2","sparrow-m2","chaffinch-m1","chaffinch-f1","yellowhammer-f6","sparrow-m6","blackbird-m5","sparrow-f5"],"chosen":["blackbird-m5","sparrow-f5"]},{"hand":[],"seeds":[1,1,1,1,2],"collection":["yellowhammer-f4","greenfinch-m2","chaffinch-f6","greenfinch-m1","greenfinch-f6","bullfinch-m6","chaffinch-f2"],"chosen":["bullfinch-m6","chaffinch-f2"]},{"hand":[],"seeds":[1,1,2,2,2,2,3],"collection":["yellowhammer-m6","greenfinch-f4","chaffinch-m5","yellowhammer-m2","greenfinch-f5","greenfinch-f3","yellowhammer-m5","sparrow-f6","blackbird-m3","bullfinch-m2"],"chosen":["blackbird-m3","bullfinch-m2"]}],"start_seat":1,"active_seat":0,"step":"over","turn":30,"active_perch":1,"pest":null,"squirrels_taken":2,"last_round":true,"resigned":[],"result":{"scores":[{"seat":0,"pairs":2,"pair_points":10,"majority_points":23,"seed_points":24,"total":57},{"seat":1,"pairs":0,"pair_points":0,"majority_points":5,"seed_points":6,"total":11},{"seat":2,"pairs":0,"pair_points":0,"majority_points":16,"seed_points":13,"total":29}],"winners":[0]}},"asked_at":227,"deadline":null,"held_until":null,"timed_since":"2026-12-25T04:06:09.972000Z","overtime":false,"paused_since":null,"rematch_id":"680fe9b1-42a2-473c-8bd3-420f1f6264b3"}
5104eafb-9ca2-44dc-983f-3347838a02c6	9	aborted	2M38-PJJB-5PGP	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8}	{}	2026-12-25 04:06:09.972+00	\N	\N	\N	866	{"id":"5104eafb-9ca2-44dc-983f-3347838a02c6","version":9,"terms":{"players":2,"rules":"basic","visibility":"private","turn_seconds":604800,"secret":"0000000000000000000000000000000000000000000000000000000000000000","fixed_deal":true,"invite_code":"2M38-PJJB-5PGP","rematch_of":null,"invited":[]},"chairs":[{"control":"resigned","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":"normal"},{"control":"resigned","player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","bot":"normal"}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"aborted","host":0,"invited":[],"game":{"rules":"basic","secret":"0000000000000000000000000000000000000000000000000000000000000000","perches":[{"bird":"sparrow-f2","ground":[]},{"bird":"blackbird-m5","ground":[]}],"seed_row":[{"value":1,"pest":null},{"value":1,"pest":null},{"value":3,"pest":null},{"value":2,"pest":null}],"seed_deck":[1,2,"crow",2,3,3,2,1,2,2,1,2,3,3,2,3,1,2,1,1,"squirrel",3,3,"crow",1,2,3,"squirrel","squirrel",1,"crow",3],"bird_row":["blackbird-m3","sparrow-m4","yellowhammer-f2"],"bird_deck":["bullfinch-f4","chaffinch-f4","chaffinch-f1","sparrow-m1","chaffinch-f2","sparrow-f5","yellowhammer-f6","greenfinch-m4","bullfinch-f3","sparrow-f1","sparrow-m2","bullfinch-f1","yellowhammer-m3","bullfinch-f2","blackbird-f1","bullfinch-m6","blackbird-f4","blackbird-f3","blackbird-m1","greenfinch-f5","yellowhammer-f4","greenfinch-f4","blackbird-f5","yellowhammer-m2","greenfinch-f1","greenfinch-m5","yellowhammer-f5","chaffinch-m3","yellowhammer-m5","chaffinch-m2","chaffinch-m6","sparrow-f6","blackbird-f6","greenfinch-f2","greenfinch-m3","chaffinch-f5","blackbird-m6","bullfinch-m3","sparrow-m5","chaffinch-m1","greenfinch-m6","yellowhammer-m4","sparrow-m6","chaffinch-m4","greenfinch-m1","chaffinch-m5","sparrow-f4","yellowhammer-m6","blackbird-m4","greenfinch-f3","bullfinch-f6","bullfinch-m5","bullfinch-m1","yellowhammer-m1","blackbird-f2","greenfinch-m2","sparrow-m3","greenfinch-f6","bullfinch-f5"],"seats":[{"hand":["blackbird-m2","bullfinch-m4","chaffinch-f3","yellowhammer-f3"],"seeds":[],"collection":[],"chosen":[]},{"hand":["bullfinch-m2","chaffinch-f6","sparrow-f3","yellowhammer-f1"],"seeds":[],"collection":[],"chosen":[]}],"start_seat":1,"active_seat":1,"step":"play","turn":1,"active_perch":0,"pest":null,"squirrels_taken":0,"last_round":false,"resigned":[0,1],"result":null},"asked_at":5,"deadline":null,"held_until":null,"timed_since":"2026-12-25T04:06:09.972000Z","overtime":false,"paused_since":null,"rematch_id":null}
a49a917f-cad7-4872-ab4b-b35a134b7677	10	playing	B76P-DAW6-PX7E	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8,b650abff-531e-4152-9b52-3bc8e56defeb}	{3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8}	2026-12-25 04:06:09.972+00	2027-01-04 04:06:09.972+00	2027-01-04 04:06:09.972+00	clock	1044	{"id":"a49a917f-cad7-4872-ab4b-b35a134b7677","version":10,"terms":{"players":3,"rules":"tabletop","visibility":"private","turn_seconds":604800,"secret":"0000000000000000000000000000000000000000000000000000000000000004","fixed_deal":true,"invite_code":"B76P-DAW6-PX7E","rematch_of":null,"invited":[]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"person","player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","bot":null},{"control":"resigned","player_id":"b650abff-531e-4152-9b52-3bc8e56defeb","bot":"normal"}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"playing","host":0,"invited":[],"game":{"rules":"tabletop","secret":"0000000000000000000000000000000000000000000000000000000000000004","perches":[{"bird":"bullfinch-f5","ground":["blackbird-f4"]},{"bird":"bullfinch-m3","ground":[]}],"seed_row":[{"value":1,"pest":null},{"value":2,"pest":null},{"value":3,"pest":null},{"value":1,"pest":null}],"seed_deck":[3,2,1,3,2,1,"crow","squirrel",2,2,2,3,3,1,3,"crow",1,3,2,2,1,3,2,1,3,"crow",3,2,"squirrel",1,1,"squirrel"],"bird_row":["yellowhammer-m1","chaffinch-f6","greenfinch-m3"],"bird_deck":["bullfinch-f1","yellowhammer-m6","yellowhammer-f4","chaffinch-f4","blackbird-f6","bullfinch-f4","blackbird-m3","yellowhammer-m5","sparrow-m5","yellowhammer-f3","sparrow-m1","bullfinch-f6","chaffinch-f2","bullfinch-m5","chaffinch-f3","sparrow-m6","blackbird-f1","greenfinch-f2","yellowhammer-f2","chaffinch-m2","sparrow-f3","bullfinch-m6","yellowhammer-m3","sparrow-m2","blackbird-f2","greenfinch-m2","greenfinch-f1","greenfinch-f3","blackbird-m1","blackbird-m6","chaffinch-m6","chaffinch-f5","sparrow-f6","blackbird-f5","sparrow-m4","greenfinch-m1","blackbird-f3","bullfinch-m2","chaffinch-m1","greenfinch-m5","yellowhammer-m4","sparrow-m3","chaffinch-f1","blackbird-m5","greenfinch-m4","greenfinch-m6","chaffinch-m3","bullfinch-f3","chaffinch-m5","sparrow-f1","greenfinch-f5","chaffinch-m4","sparrow-f2","yellowhammer-f1","yellowhammer-m2"],"seats":[{"hand":["blackbird-m2","blackbird-m4","bullfinch-m1","greenfinch-f4"],"seeds":[],"collection":[],"chosen":[]},{"hand":["greenfinch-f6","yellowhammer-f5"],"seeds":[],"collection":["bullfinch-f2"],"chosen":[]},{"hand":["bullfinch-m4","sparrow-f4","sparrow-f5","yellowhammer-f6"],"seeds":[],"collection":[],"chosen":[]}],"start_seat":1,"active_seat":1,"step":"restock","turn":1,"active_perch":0,"pest":null,"squirrels_taken":0,"last_round":false,"resigned":[2],"result":null},"asked_at":8,"deadline":"2027-01-04T04:06:09.972000Z","held_until":"2026-12-28T04:06:09.972000Z","timed_since":"2026-12-25T04:06:09.972000Z","overtime":false,"paused_since":null,"rematch_id":null}
64af06cd-4bdd-4cb5-958c-c9759affcb8a	7	playing	7W5Q-GS1M-ZEZ7	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8}	{3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8}	2026-12-25 04:06:09.972+00	2027-01-04 04:06:09.972+00	2027-01-04 04:06:09.972+00	clock	1040	{"id":"64af06cd-4bdd-4cb5-958c-c9759affcb8a","version":7,"terms":{"players":2,"rules":"basic","visibility":"private","turn_seconds":604800,"secret":"0000000000000000000000000000000000000000000000000000000000000000","fixed_deal":true,"invite_code":"7W5Q-GS1M-ZEZ7","rematch_of":null,"invited":[]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"person","player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","bot":null}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"playing","host":0,"invited":[],"game":{"rules":"basic","secret":"0000000000000000000000000000000000000000000000000000000000000000","perches":[{"bird":"sparrow-f2","ground":["bullfinch-m2"]},{"bird":"blackbird-m5","ground":[]}],"seed_row":[{"value":1,"pest":null},{"value":1,"pest":null},{"value":3,"pest":null},{"value":2,"pest":null}],"seed_deck":[1,2,"crow",2,3,3,2,1,2,2,1,2,3,3,2,3,1,2,1,1,"squirrel",3,3,"crow",1,2,3,"squirrel","squirrel",1,"crow",3],"bird_row":["blackbird-m3","sparrow-m4","yellowhammer-f2"],"bird_deck":["bullfinch-f4","chaffinch-f4","chaffinch-f1","sparrow-m1","chaffinch-f2","sparrow-f5","yellowhammer-f6","greenfinch-m4","bullfinch-f3","sparrow-f1","sparrow-m2","bullfinch-f1","yellowhammer-m3","bullfinch-f2","blackbird-f1","bullfinch-m6","blackbird-f4","blackbird-f3","blackbird-m1","greenfinch-f5","yellowhammer-f4","greenfinch-f4","blackbird-f5","yellowhammer-m2","greenfinch-f1","greenfinch-m5","yellowhammer-f5","chaffinch-m3","yellowhammer-m5","chaffinch-m2","chaffinch-m6","sparrow-f6","blackbird-f6","greenfinch-f2","greenfinch-m3","chaffinch-f5","blackbird-m6","bullfinch-m3","sparrow-m5","chaffinch-m1","greenfinch-m6","yellowhammer-m4","sparrow-m6","chaffinch-m4","greenfinch-m1","chaffinch-m5","sparrow-f4","yellowhammer-m6","blackbird-m4","greenfinch-f3","bullfinch-f6","bullfinch-m5","bullfinch-m1","yellowhammer-m1","blackbird-f2","greenfinch-m2","sparrow-m3","greenfinch-f6","bullfinch-f5"],"seats":[{"hand":["blackbird-m2","bullfinch-m4","chaffinch-f3","yellowhammer-f3"],"seeds":[],"collection":[],"chosen":[]},{"hand":["chaffinch-f6","sparrow-f3","yellowhammer-f1"],"seeds":[],"collection":[],"chosen":[]}],"start_seat":1,"active_seat":1,"step":"keep","turn":1,"active_perch":0,"pest":null,"squirrels_taken":0,"last_round":false,"resigned":[],"result":null},"asked_at":6,"deadline":"2027-01-04T04:06:09.972000Z","held_until":"2026-12-28T04:06:09.972000Z","timed_since":"2026-12-25T04:06:09.972000Z","overtime":false,"paused_since":null,"rematch_id":null}
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	63	playing	F3H3-T89H-RY7T	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8}	{3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8}	2026-12-25 04:06:09.972+00	2027-01-04 04:06:09.972+00	2027-01-04 04:06:09.972+00	clock	1042	{"id":"d15b3a40-0425-4a6f-8e10-9e20f8732a9d","version":63,"terms":{"players":2,"rules":"basic","visibility":"private","turn_seconds":604800,"secret":"0000000000000000000000000000000000000000000000000000000000000002","fixed_deal":true,"invite_code":"F3H3-T89H-RY7T","rematch_of":null,"invited":[]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"person","player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","bot":null}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"playing","host":0,"invited":[],"game":{"rules":"basic","secret":"0000000000000000000000000000000000000000000000000000000000000002","perches":[{"bird":null,"ground":["bullfinch-f1","chaffinch-m2","blackbird-m2"]},{"bird":"greenfinch-m4","ground":[]}],"seed_row":[{"value":1,"pest":null},{"value":2,"pest":null}],"seed_deck":[3,2,3,1,3,1,3,"squirrel",3,"squirrel","crow","squirrel",3,2,1,2,1,3,2,3,3,2,1,3,1,"crow",1],"bird_row":["yellowhammer-m1","yellowhammer-m6","sparrow-f1"],"bird_deck":["sparrow-m6","yellowhammer-m4","yellowhammer-f5","sparrow-m4","greenfinch-m3","blackbird-f4","sparrow-m1","bullfinch-m6","yellowhammer-f4","bullfinch-m5","sparrow-f6","greenfinch-f1","sparrow-f2","sparrow-f3","greenfinch-m1","sparrow-f4","greenfinch-f6","chaffinch-m1","yellowhammer-f3","bullfinch-f6","chaffinch-f1","chaffinch-f2","bullfinch-f3","blackbird-f3","blackbird-f2","chaffinch-m3","blackbird-m3","blackbird-f5","greenfinch-m5","blackbird-m1","chaffinch-f6","chaffinch-m5","bullfinch-m4","bullfinch-f4","greenfinch-m2","chaffinch-m4","greenfinch-f3","bullfinch-f2","sparrow-m3","sparrow-m5","blackbird-m6","bullfinch-m1","chaffinch-m6","blackbird-f1","blackbird-m5","yellowhammer-f6","blackbird-m4","bullfinch-m3","bullfinch-m2","sparrow-m2"],"seats":[{"hand":["blackbird-f6","greenfinch-m6","sparrow-f5","yellowhammer-m5"],"seeds":[1,2],"collection":["greenfinch-f2","yellowhammer-f2","chaffinch-f4"],"chosen":[]},{"hand":["greenfinch-f5","yellowhammer-m2","yellowhammer-m3"],"seeds":[1,2,2,2],"collection":["yellowhammer-f1","bullfinch-f5","chaffinch-f3","chaffinch-f5","greenfinch-f4"],"chosen":[]}],"start_seat":0,"active_seat":1,"step":"scare","turn":8,"active_perch":0,"pest":null,"squirrels_taken":0,"last_round":false,"resigned":[],"result":null},"asked_at":62,"deadline":"2027-01-04T04:06:09.972000Z","held_until":"2026-12-28T04:06:09.972000Z","timed_since":"2026-12-25T04:06:09.972000Z","overtime":false,"paused_since":null,"rematch_id":null}
b45d65b0-89bb-4258-afd8-ff170673b0eb	277	playing	D0NP-VN4T-ADCS	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8,9e1c0d62-08ff-4fce-b46e-fdf82cc50198,d440819c-90fd-40ba-b396-fa28ab7f3b20}	{78811774-8eaa-433a-bb33-c47cdd12be9f,9e1c0d62-08ff-4fce-b46e-fdf82cc50198,d440819c-90fd-40ba-b396-fa28ab7f3b20}	2026-12-25 04:06:09.972+00	2027-01-01 04:06:09.972+00	2027-01-01 04:06:09.972+00	clock	1020	{"id":"b45d65b0-89bb-4258-afd8-ff170673b0eb","version":277,"terms":{"players":4,"rules":"basic","visibility":"private","turn_seconds":604800,"secret":"0000000000000000000000000000000000000000000000000000000000000003","fixed_deal":true,"invite_code":"D0NP-VN4T-ADCS","rematch_of":null,"invited":[]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"person","player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","bot":null},{"control":"person","player_id":"9e1c0d62-08ff-4fce-b46e-fdf82cc50198","bot":null},{"control":"person","player_id":"d440819c-90fd-40ba-b396-fa28ab7f3b20","bot":null}],"created_at":"2026-12-25T04:06:09.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"playing","host":0,"invited":[],"game":{"rules":"basic","secret":"0000000000000000000000000000000000000000000000000000000000000003","perches":[{"bird":"chaffinch-m1","ground":["bullfinch-m1"]},{"bird":"sparrow-f5","ground":[]},{"bird":"sparrow-m1","ground":[]}],"seed_row":[],"seed_deck":[],"bird_row":["chaffinch-m4","blackbird-f2","greenfinch-m3"],"bird_deck":["bullfinch-f4","chaffinch-f6","sparrow-f4","greenfinch-f3","greenfinch-m2","bullfinch-f1","sparrow-m6","bullfinch-f3","blackbird-f5","yellowhammer-m1","sparrow-m3","bullfinch-m3","sparrow-f6","bullfinch-f5"],"seats":[{"hand":["chaffinch-m5","greenfinch-m6","yellowhammer-m4","yellowhammer-m6"],"seeds":[1,1,2,2,3,3,3],"collection":["blackbird-f4","blackbird-f1","chaffinch-f3","bullfinch-m5","greenfinch-f1","chaffinch-m6","chaffinch-m3","sparrow-m4","greenfinch-f2","greenfinch-m1"],"chosen":[]},{"hand":["blackbird-f6","sparrow-f1","yellowhammer-f4","yellowhammer-m3"],"seeds":[1,1,2,2,2,3],"collection":["yellowhammer-f1","blackbird-m4","blackbird-m6","bullfinch-f6","chaffinch-f4","bullfinch-m2"],"chosen":["blackbird-f6","sparrow-f1"]},{"hand":["sparrow-m5","yellowhammer-f5","yellowhammer-f6","yellowhammer-m2"],"seeds":[1,2,2,2,3,3],"collection":["yellowhammer-f3","bullfinch-f2","yellowhammer-f2","greenfinch-f4","bullfinch-m4","greenfinch-f5","chaffinch-f5"],"chosen":[]},{"hand":["greenfinch-f6","sparrow-f2","sparrow-f3","yellowhammer-m5"],"seeds":[1,1,1,2,2,3,3],"collection":["chaffinch-f1","sparrow-m2","bullfinch-m6","chaffinch-m2","chaffinch-f2","blackbird-m1","blackbird-m5","greenfinch-m4","blackbird-m3","greenfinch-m5"],"chosen":[]}],"start_seat":1,"active_seat":0,"step":"finish","turn":32,"active_perch":0,"pest":null,"squirrels_taken":2,"last_round":true,"resigned":[],"result":null},"asked_at":276,"deadline":"2027-01-01T04:06:09.972000Z","held_until":null,"timed_since":"2026-12-25T04:06:09.972000Z","overtime":false,"paused_since":null,"rematch_id":null}
9dbad80d-18aa-48c2-be0a-a1e469c0d598	21	playing	BCWJ-GDEC-FADG	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8}	{78811774-8eaa-433a-bb33-c47cdd12be9f}	2026-12-25 04:03:06.972+00	\N	2027-03-25 04:06:09.972+00	clock	754	{"id":"9dbad80d-18aa-48c2-be0a-a1e469c0d598","version":21,"terms":{"players":2,"rules":"basic","visibility":"private","turn_seconds":60,"secret":"0000000000000000000000000000000000000000000000000000000000000000","fixed_deal":true,"invite_code":"BCWJ-GDEC-FADG","rematch_of":null,"invited":[]},"chairs":[{"control":"stand_in","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":"normal"},{"control":"stand_in","player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","bot":"normal"}],"created_at":"2026-12-25T04:03:06.972000Z","updated_at":"2026-12-25T04:06:09.972000Z","status":"playing","host":0,"invited":[],"game":{"rules":"basic","secret":"0000000000000000000000000000000000000000000000000000000000000000","perches":[{"bird":"sparrow-f2","ground":["bullfinch-m2"]},{"bird":"blackbird-m5","ground":[]}],"seed_row":[{"value":1,"pest":null},{"value":1,"pest":null},{"value":3,"pest":null},{"value":2,"pest":null}],"seed_deck":[1,2,"crow",2,3,3,2,1,2,2,1,2,3,3,2,3,1,2,1,1,"squirrel",3,3,"crow",1,2,3,"squirrel","squirrel",1,"crow",3],"bird_row":["blackbird-m3","sparrow-m4","yellowhammer-f2"],"bird_deck":["chaffinch-f1","sparrow-m1","chaffinch-f2","sparrow-f5","yellowhammer-f6","greenfinch-m4","bullfinch-f3","sparrow-f1","sparrow-m2","bullfinch-f1","yellowhammer-m3","bullfinch-f2","blackbird-f1","bullfinch-m6","blackbird-f4","blackbird-f3","blackbird-m1","greenfinch-f5","yellowhammer-f4","greenfinch-f4","blackbird-f5","yellowhammer-m2","greenfinch-f1","greenfinch-m5","yellowhammer-f5","chaffinch-m3","yellowhammer-m5","chaffinch-m2","chaffinch-m6","sparrow-f6","blackbird-f6","greenfinch-f2","greenfinch-m3","chaffinch-f5","blackbird-m6","bullfinch-m3","sparrow-m5","chaffinch-m1","greenfinch-m6","yellowhammer-m4","sparrow-m6","chaffinch-m4","greenfinch-m1","chaffinch-m5","sparrow-f4","yellowhammer-m6","blackbird-m4","greenfinch-f3","bullfinch-f6","bullfinch-m5","bullfinch-m1","yellowhammer-m1","blackbird-f2","greenfinch-m2","sparrow-m3","greenfinch-f6","bullfinch-f5"],"seats":[{"hand":["blackbird-m2","bullfinch-m4","chaffinch-f3","yellowhammer-f3"],"seeds":[],"collection":[],"chosen":[]},{"hand":["bullfinch-f4","chaffinch-f4","chaffinch-f6","sparrow-f3"],"seeds":[],"collection":["yellowhammer-f1"],"chosen":[]}],"start_seat":1,"active_seat":0,"step":"play","turn":2,"active_perch":0,"pest":null,"squirrels_taken":0,"last_round":false,"resigned":[],"result":null},"asked_at":12,"deadline":null,"held_until":null,"timed_since":"2026-12-25T04:06:09.972000Z","overtime":false,"paused_since":"2026-12-25T04:06:09.972000Z","rematch_id":null}
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	12	playing	R44V-R3Q6-FHNP	\N	{78811774-8eaa-433a-bb33-c47cdd12be9f,3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8}	{78811774-8eaa-433a-bb33-c47cdd12be9f}	2026-12-25 04:07:09.972+00	2027-01-01 04:07:09.972+00	2027-01-01 04:07:09.972+00	clock	1081	{"id":"3798d8c8-fad1-42e5-8a37-746f2bcd34d6","version":12,"terms":{"players":2,"rules":"basic","visibility":"private","turn_seconds":604800,"secret":"0000000000000000000000000000000000000000000000000000000000000000","fixed_deal":true,"invite_code":"R44V-R3Q6-FHNP","rematch_of":null,"invited":[]},"chairs":[{"control":"person","player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","bot":null},{"control":"person","player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","bot":null}],"created_at":"2026-12-25T04:07:09.972000Z","updated_at":"2026-12-25T04:07:09.972000Z","status":"playing","host":0,"invited":[],"game":{"rules":"basic","secret":"0000000000000000000000000000000000000000000000000000000000000000","perches":[{"bird":"sparrow-f2","ground":["bullfinch-m2"]},{"bird":"blackbird-m5","ground":[]}],"seed_row":[{"value":1,"pest":null},{"value":1,"pest":null},{"value":3,"pest":null},{"value":2,"pest":null}],"seed_deck":[1,2,"crow",2,3,3,2,1,2,2,1,2,3,3,2,3,1,2,1,1,"squirrel",3,3,"crow",1,2,3,"squirrel","squirrel",1,"crow",3],"bird_row":["yellowhammer-f2","bullfinch-f4","chaffinch-f4"],"bird_deck":["chaffinch-f1","sparrow-m1","chaffinch-f2","sparrow-f5","yellowhammer-f6","greenfinch-m4","bullfinch-f3","sparrow-f1","sparrow-m2","bullfinch-f1","yellowhammer-m3","bullfinch-f2","blackbird-f1","bullfinch-m6","blackbird-f4","blackbird-f3","blackbird-m1","greenfinch-f5","yellowhammer-f4","greenfinch-f4","blackbird-f5","yellowhammer-m2","greenfinch-f1","greenfinch-m5","yellowhammer-f5","chaffinch-m3","yellowhammer-m5","chaffinch-m2","chaffinch-m6","sparrow-f6","blackbird-f6","greenfinch-f2","greenfinch-m3","chaffinch-f5","blackbird-m6","bullfinch-m3","sparrow-m5","chaffinch-m1","greenfinch-m6","yellowhammer-m4","sparrow-m6","chaffinch-m4","greenfinch-m1","chaffinch-m5","sparrow-f4","yellowhammer-m6","blackbird-m4","greenfinch-f3","bullfinch-f6","bullfinch-m5","bullfinch-m1","yellowhammer-m1","blackbird-f2","greenfinch-m2","sparrow-m3","greenfinch-f6","bullfinch-f5"],"seats":[{"hand":["blackbird-m2","bullfinch-m4","chaffinch-f3","yellowhammer-f3"],"seeds":[],"collection":[],"chosen":[]},{"hand":["blackbird-m3","chaffinch-f6","sparrow-f3","sparrow-m4"],"seeds":[],"collection":["yellowhammer-f1"],"chosen":[]}],"start_seat":1,"active_seat":0,"step":"play","turn":2,"active_perch":0,"pest":null,"squirrels_taken":0,"last_round":false,"resigned":[],"result":null},"asked_at":12,"deadline":"2027-01-01T04:07:09.972000Z","held_until":null,"timed_since":"2026-12-25T04:07:09.972000Z","overtime":false,"paused_since":null,"rematch_id":null}
\.

COPY public.heartbeat (role, seen_at) FROM stdin;
worker	2026-12-25 04:07:09.972+00
\.

COPY public.holidays (player_id, starts_at, ends_at) FROM stdin;
3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	2026-12-25 04:06:09.972+00	2026-12-28 04:06:09.972+00
\.

COPY public.links (hash, player_id, expires_at) FROM stdin;
\\x6389400e90acc1b03c211f7c8f91be3ac381a494996d155e9b91e7993e1f46a0	78811774-8eaa-433a-bb33-c47cdd12be9f	2026-12-25 04:16:09.972+00
\.

COPY public.outages (ended_at, started_at) FROM stdin;
2026-12-25 04:07:09.972+00	2026-12-25 04:06:09.972+00
\.

COPY public.players (id, name, language, recovery_hash, created_at, suspended_at, away_until, wants_alerts) FROM stdin;
9e1c0d62-08ff-4fce-b46e-fdf82cc50198	Zaunkönig	\N	\\x1b902c8d2241487213bf2423fd932282f690c3d04e887210bb343e6eace0f728	2026-12-25 04:03:06.972+00	\N	\N	f
d440819c-90fd-40ba-b396-fa28ab7f3b20	참새	\N	\\xe7ff759133cd81a77ef21efa52dae6e8b35316a3901743bb472ee7db466f0809	2026-12-25 04:03:06.972+00	\N	\N	f
3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	Robin	\N	\\xed84713b26fd95d89f5ed43dc1ce12130ce52656e7440cd88ae5205eab938020	2026-12-25 04:03:06.972+00	\N	2026-12-28 04:06:09.972+00	f
78811774-8eaa-433a-bb33-c47cdd12be9f	Wren	\N	\\x41b98d636ae99d57636323c994c6ec858073f6513cc635e09e7fc5584a928674	2026-12-25 04:03:06.972+00	\N	\N	t
\.

COPY public.procrastinate_events (id, job_id, type, at) FROM stdin;
7	3	scheduled	2026-12-25 04:03:10.037005+00
8	3	deferred	2026-12-25 04:03:10.037005+00
9	4	scheduled	2026-12-25 04:03:10.11537+00
10	4	deferred	2026-12-25 04:03:10.11537+00
\.

COPY public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) FROM stdin;
3	dispatch	dispatch_alert	0	\N	\N	{"type": "game_started", "game_id": "3798d8c8-fad1-42e5-8a37-746f2bcd34d6", "occasion": "start", "own_doing": false, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f", "raised_at": "2026-12-25T04:07:09.972000Z"}	todo	2026-12-25 04:03:10.037005+00	0	f	\N
4	dispatch	dispatch_alert	0	\N	\N	{"type": "your_turn", "game_id": "3798d8c8-fad1-42e5-8a37-746f2bcd34d6", "occasion": "2", "own_doing": false, "player_id": "78811774-8eaa-433a-bb33-c47cdd12be9f", "raised_at": "2026-12-25T04:07:09.972000Z"}	todo	2026-12-25 04:03:10.11537+00	0	f	\N
\.

COPY public.procrastinate_periodic_defers (id, task_name, defer_timestamp, job_id, periodic_id) FROM stdin;
\.

COPY public.procrastinate_workers (id, last_heartbeat) FROM stdin;
\.

COPY public.receipts (player_id, key, fingerprint, created_at, answer) FROM stdin;
3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	stored	\\x65151413ee461280cd9c6f62808a8994377719442c36eb4ba8e6bfddf178733e	2026-12-25 04:07:09.972+00	{"applied":1,"rejected":null,"events":[{"version":6,"time":"2026-12-25T04:07:09.972Z","turn":1,"type":"bird_played","seat":1,"card":"bullfinch-m2","perch":0}],"state":{"id":"3798d8c8-fad1-42e5-8a37-746f2bcd34d6","version":6,"status":"playing","rules":"basic","visibility":"private","host":0,"you":1,"invited":false,"invite_code":null,"commitment":"66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925","fixed_deal":true,"turn_seconds":604800,"deadline":"2027-01-04T04:06:09.972Z","held_until":"2026-12-28T04:06:09.972Z","paused":false,"expires_at":null,"rematch_id":null,"turn":1,"phase":"keep","waiting_for":[1],"result":null,"legal_moves":[{"type":"keep","card":"yellowhammer-f1"},{"type":"pass"}],"table":{"perches":[{"bird":"sparrow-f2","ground":["bullfinch-m2"]},{"bird":"blackbird-m5","ground":[]}],"seed_row":[{"value":1,"pest":null},{"value":1,"pest":null},{"value":3,"pest":null},{"value":2,"pest":null}],"seed_deck_size":32,"bird_row":["blackbird-m3","sparrow-m4","yellowhammer-f2"],"bird_deck_size":59,"start_seat":1,"last_round":false},"seats":[{"seat":0,"player_id":"78811774-8eaa-433a-bb33-c47cdd12be9f","name":"Wren","control":"person","bot":null,"hand_size":4,"seed_count":0,"collection":[],"pairs":[],"hand":null,"seeds":null,"chosen":null},{"seat":1,"player_id":"3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8","name":"Robin","control":"person","bot":null,"hand_size":3,"seed_count":0,"collection":[],"pairs":[],"hand":["chaffinch-f6","sparrow-f3","yellowhammer-f1"],"seeds":[],"chosen":[]}]}}
\.

COPY public.reminders (game_id, due_at) FROM stdin;
b45d65b0-89bb-4258-afd8-ff170673b0eb	2026-12-31 04:06:09.972+00
9dbad80d-18aa-48c2-be0a-a1e469c0d598	2026-12-25 04:06:09.972+00
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	2026-12-31 04:07:09.972+00
\.

COPY public.seats (game_id, player_id, role, status, ended_at, changed) FROM stdin;
9dbad80d-18aa-48c2-be0a-a1e469c0d598	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	seated	playing	\N	754
9dbad80d-18aa-48c2-be0a-a1e469c0d598	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	playing	\N	754
6bedfa11-7cbb-4c60-a981-17125d4b83b7	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	gone	waiting	2026-12-25 04:06:09.972+00	760
6bedfa11-7cbb-4c60-a981-17125d4b83b7	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	waiting	\N	760
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	seated	finished	2026-12-25 04:06:09.972+00	859
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	finished	2026-12-25 04:06:09.972+00	859
6023f1cf-7263-4df5-87e6-3f4ee7d8a354	9e1c0d62-08ff-4fce-b46e-fdf82cc50198	seated	finished	2026-12-25 04:06:09.972+00	859
680fe9b1-42a2-473c-8bd3-420f1f6264b3	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	gone	waiting	2026-12-25 04:06:09.972+00	860
680fe9b1-42a2-473c-8bd3-420f1f6264b3	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	waiting	\N	860
680fe9b1-42a2-473c-8bd3-420f1f6264b3	9e1c0d62-08ff-4fce-b46e-fdf82cc50198	invited	waiting	\N	860
5104eafb-9ca2-44dc-983f-3347838a02c6	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	resigned	aborted	2026-12-25 04:06:09.972+00	866
5104eafb-9ca2-44dc-983f-3347838a02c6	78811774-8eaa-433a-bb33-c47cdd12be9f	resigned	aborted	2026-12-25 04:06:09.972+00	866
64af06cd-4bdd-4cb5-958c-c9759affcb8a	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	seated	playing	\N	869
64af06cd-4bdd-4cb5-958c-c9759affcb8a	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	playing	\N	869
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	seated	playing	\N	875
d15b3a40-0425-4a6f-8e10-9e20f8732a9d	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	playing	\N	875
b45d65b0-89bb-4258-afd8-ff170673b0eb	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	seated	playing	\N	910
b45d65b0-89bb-4258-afd8-ff170673b0eb	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	playing	\N	910
b45d65b0-89bb-4258-afd8-ff170673b0eb	9e1c0d62-08ff-4fce-b46e-fdf82cc50198	seated	playing	\N	910
b45d65b0-89bb-4258-afd8-ff170673b0eb	d440819c-90fd-40ba-b396-fa28ab7f3b20	seated	playing	\N	910
a49a917f-cad7-4872-ab4b-b35a134b7677	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	seated	playing	\N	1034
a49a917f-cad7-4872-ab4b-b35a134b7677	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	playing	\N	1034
a49a917f-cad7-4872-ab4b-b35a134b7677	b650abff-531e-4152-9b52-3bc8e56defeb	resigned	playing	\N	1034
3cf04934-7db1-4ba2-acd6-6d0a18a9a480	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	playing	\N	1036
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	seated	playing	\N	1073
3798d8c8-fad1-42e5-8a37-746f2bcd34d6	78811774-8eaa-433a-bb33-c47cdd12be9f	seated	playing	\N	1073
\.

COPY public.tokens (id, player_id, hash, name, created_at, push_service, push_address) FROM stdin;
bd51ab76-9ebe-44a9-b2ae-42d4aa4ac0e3	78811774-8eaa-433a-bb33-c47cdd12be9f	\\x0c0470855895f4f5de3d89bf18b5156349845213500c04ca80f93f03a32436ef	\N	2026-12-25 04:03:06.972+00	apns	00000000000000000000000000000000
34223cda-2544-4f2d-aee0-5df5f4ae0b99	3fb6e4ee-0eb6-4691-8d45-baa0b72b75d8	\\x391d45c979113bb8cb61021f49edc752b634a5c737011a330f372eef774f64e1	\N	2026-12-25 04:03:06.972+00	\N	\N
4cf0ae6a-c374-4d1b-98c5-27b6ad3ca6ef	9e1c0d62-08ff-4fce-b46e-fdf82cc50198	\\x4807b6cae1becf86b6f8b84b964a6e6d9a011f6df05c168f3a68b21cbb53ed2b	\N	2026-12-25 04:03:06.972+00	\N	\N
27641ac4-8be4-4953-a024-aed3496e97d5	d440819c-90fd-40ba-b396-fa28ab7f3b20	\\x603b1ef870a514c53e0e9d4e5536263e08c3c6e75de16d56087d635bfb7a04a4	\N	2026-12-25 04:03:06.972+00	\N	\N
\.

COPY public.webhooks (id, player_id, url, secret, created_at, enabled) FROM stdin;
7cc12c10-1205-49dd-9cc9-539e6bda5287	78811774-8eaa-433a-bb33-c47cdd12be9f	https://hooks.invalid/	whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA	2026-12-25 04:06:09.972+00	t
\.

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 10, true);

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 4, true);

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 2, true);

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (kind, network);

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.email_codes
    ADD CONSTRAINT email_codes_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.emails
    ADD CONSTRAINT emails_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, version);

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_invite_code_key UNIQUE (invite_code);

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (role);

ALTER TABLE ONLY public.holidays
    ADD CONSTRAINT holidays_pkey PRIMARY KEY (player_id, starts_at);

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (ended_at);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_recovery_hash_key UNIQUE (recovery_hash);

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);

ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (player_id, key);

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, player_id);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);

CREATE INDEX attempts_by_expiry ON public.attempts USING btree (expires_at);

CREATE INDEX deliveries_by_age ON public.deliveries USING btree (created_at);

CREATE INDEX deliveries_by_player ON public.deliveries USING btree (player_id);

CREATE INDEX deliveries_by_webhook ON public.deliveries USING btree (webhook_id, created_at, id) WHERE (webhook_id IS NOT NULL);

CREATE INDEX email_codes_by_expiry ON public.email_codes USING btree (expires_at);

CREATE INDEX email_codes_by_player ON public.email_codes USING btree (player_id, purpose);

CREATE INDEX emails_by_address ON public.emails USING btree (address_hash);

CREATE INDEX games_due ON public.games USING btree (due_for, due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX games_in_lobby ON public.games USING btree (lobby_rank, created_at, game_id) WHERE (lobby_rank IS NOT NULL);

CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));

CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);

CREATE INDEX links_by_expiry ON public.links USING btree (expires_at);

CREATE INDEX links_by_player ON public.links USING btree (player_id);

CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);

CREATE INDEX procrastinate_jobs_by_player ON public.procrastinate_jobs USING btree (((args ->> 'player_id'::text)));

CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));

CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);

CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);

CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);

CREATE INDEX reminders_due ON public.reminders USING btree (due_at);

CREATE INDEX seats_by_change ON public.seats USING btree (player_id, changed);

CREATE INDEX seats_by_end ON public.seats USING btree (player_id, ended_at, game_id);

CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id, created_at, id);

CREATE INDEX webhooks_by_player ON public.webhooks USING btree (player_id);

CREATE TRIGGER events_are_final BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();

CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();

CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();

CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();

CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();

CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.email_codes
    ADD CONSTRAINT email_codes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.emails
    ADD CONSTRAINT emails_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.holidays
    ADD CONSTRAINT holidays_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
