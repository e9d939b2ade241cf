"""Word searches: build, verify, present."""
