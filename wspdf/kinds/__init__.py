"""The kinds of puzzle, a folder for each. ``contract`` says what a kind must give."""
