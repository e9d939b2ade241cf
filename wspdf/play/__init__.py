"""Solving a crossword in the terminal. Imports only the core."""
