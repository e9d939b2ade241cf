"""Sheets in, measured pages out. Nothing here draws."""
