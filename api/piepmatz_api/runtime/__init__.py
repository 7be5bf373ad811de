"""Starting and stopping: a supervisor, and under it gunicorn, the background worker and PostgreSQL."""
