"""What one request may ask for. The command line allows more."""

FILE_BYTES = 10_000_000
TEXT_CHARS = 100_000
PUZZLES = 200
"""Copies or pupils for each list, and puzzles or packets in a preview."""

ORDER_BYTES = 2_000_000
"""Room for the words, the names and the options, as JSON."""
REQUEST_BYTES = FILE_BYTES + ORDER_BYTES
