"""Turn a word list into print-ready word searches and crosswords."""

__version__ = "1.0.0"
