"""Plain text, for pipes and screen readers: one move a line."""
