"""Where the evaluation comes from: the engine plays itself, and weights are fitted to its games."""
