"""Reviews of finished games: asked for by a reader, worked out by a worker, and kept."""
