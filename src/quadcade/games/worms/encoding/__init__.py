"""Worms as numbers, for training: its actions and its observations."""
