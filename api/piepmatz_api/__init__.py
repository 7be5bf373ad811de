"""The Piepmatz server."""
