"""The full-screen terminal, in Textual. It draws the same shell as the window does."""
