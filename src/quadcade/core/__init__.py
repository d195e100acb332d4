"""What every game is made of: rule sets, options, states, errors and the seeded generator."""
