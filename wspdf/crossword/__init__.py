"""Crosswords: build, verify, present."""
