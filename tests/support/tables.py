"""Which tables refer to a player, as the database itself says."""

# By a foreign key, by the column's name, or as `players` itself.
_PLAYER_COLUMNS = """
    SELECT attrelid::regclass::text, attname::text, coalesce(confdeltype IN ('c', 'n'), false)
    FROM pg_attribute
    JOIN pg_class ON pg_class.oid = attrelid AND relkind = 'r' AND relnamespace = 'public'::regnamespace
    LEFT JOIN pg_constraint
        ON conrelid = attrelid AND conkey = ARRAY[attnum] AND confrelid = 'players'::regclass
    WHERE confrelid IS NOT NULL OR attname ~ 'player_ids?$' OR (relname, attname) = ('players', 'id')
"""


def tables_about_players(sql):
    """For each such table, whether foreign keys erase all that it holds of a deleted player."""
    tables = {}
    for table, _, is_erased in sql(_PLAYER_COLUMNS):
        tables[table] = tables.get(table, True) and is_erased
    # The log's JSON holds players' ids, and a quota's subject may be one.
    return tables | {"events": False, "packed_logs": False, "attempts": False}
