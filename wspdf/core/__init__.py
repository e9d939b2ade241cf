"""The values that every other part passes along. Imports nothing else of ours."""
