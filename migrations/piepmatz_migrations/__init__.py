"""The Alembic revisions that build and upgrade the database."""
