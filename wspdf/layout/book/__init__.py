"""The pages of a book: front matter, chapters and solutions."""
