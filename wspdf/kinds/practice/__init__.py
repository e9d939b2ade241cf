"""Look, trace, cover, write."""
