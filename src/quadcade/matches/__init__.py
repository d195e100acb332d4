"""A game in progress: its seats, clocks, history, listeners, record and saved scores."""
