"""Turn a word list into print-ready word searches, crosswords and packets, with answer keys.

The names in ``__all__`` are the public interface. Every module inside the package is private.
"""

TYPE_CHECKING = False  # importing typing would delay the command's guard against Ctrl-C
if TYPE_CHECKING:
    from wspdf.api import CrosswordPuzzle, WordSearchPuzzle, WspdfError, load, make_book, pack, save

__version__ = "1.0.0"
__all__ = ["CrosswordPuzzle", "WordSearchPuzzle", "WspdfError", "load", "make_book", "pack", "save"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The command line and its workers start sooner without the API."""
        if name not in __all__:
            raise AttributeError(f"module 'wspdf' has no attribute {name!r}")
        from wspdf import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
