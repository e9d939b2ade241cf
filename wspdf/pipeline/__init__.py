"""The stages joined up: word lists, recipes, verified puzzles, pages, files."""
