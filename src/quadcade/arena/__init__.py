"""For those who write and rank bots: starters, checks and tournaments."""
