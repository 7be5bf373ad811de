"""The subcommands of `piepmatz`, one to a file."""
