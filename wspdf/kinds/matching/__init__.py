"""Words to join to their clues or pictures."""
