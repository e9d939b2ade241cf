"""Fonts, and text shaped and wrapped in them."""
