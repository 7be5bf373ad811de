"""The tables, and all the SQL."""
