"""Whole books: from book.toml, through its chapters, to pages that meet the print rules."""
