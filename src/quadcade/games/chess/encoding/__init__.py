"""Chess as numbers, for training: its actions and its observations."""
