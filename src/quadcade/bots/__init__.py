"""Computer players: the built-in levels, and players that live in another process."""
