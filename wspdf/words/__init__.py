"""Word lists, rosters and blocked words, read from the files that people have."""
