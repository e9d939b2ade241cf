"""Jumbled letters, with a box for each."""
