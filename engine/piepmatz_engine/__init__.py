"""The rules of Piepmatz."""
