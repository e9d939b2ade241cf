"""Bingo cards, and one sheet for the caller."""
