"""The stages joined up: word lists, tasks, verified puzzles, pages, files."""
