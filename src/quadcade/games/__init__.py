"""The rules of each game. Nothing here reads a clock, a screen or a global generator."""
