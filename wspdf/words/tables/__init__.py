"""Tables: where their headers are, what their columns hold, and the lines that say the same."""
