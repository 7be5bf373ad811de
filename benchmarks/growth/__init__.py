"""Whether requests slow down as games and players pile up: `python -m benchmarks.growth`."""
