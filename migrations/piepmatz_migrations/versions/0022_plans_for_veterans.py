"""PostgreSQL plans a prepared statement once, for an average player, and most players have few games.

For those any index will do, so it may choose one that reads all of a veteran's seats. This makes it reckon
with a hundred games for each player, from the next ANALYZE on.
"""

from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.execute("ALTER TABLE seats ALTER player_id SET (n_distinct = -0.01)")
