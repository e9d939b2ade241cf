"""The kinds of puzzle: one contract, one registry, and a folder for each kind."""
