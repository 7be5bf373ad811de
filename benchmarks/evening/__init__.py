"""How many people a server carries on a busy evening: `python -m benchmarks.evening`."""
