"""Run in Pyodide by build.mjs, since only its own Python can write its bytecode.

Bytecode halves the wait for the first preview. What wspdf does not import of the standard
library is kept as source, since its modules import one another late.
"""

import ast
import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

SITE, BUILD = Path("/site"), Path("/build")
# For the server, or for files that the page neither takes nor gives.
LEFT_OUT = ("flask", "jinja2", "waitress", "PIL", "pypdfium2")
NEVER_USED = (
    *("_pyrepl/", "doctest.", "pdb.", "pydoc.", "unittest/"),  # for programmers
    *("ftplib.", "http/", "imaplib.", "mailbox.", "poplib.", "smtplib.", "wsgiref/", "xmlrpc/"),
)
LATIN = [*range(0x20, 0x250), *range(0x2010, 0x2027)]


def import_everything() -> None:
    """This is also the proof that nothing else needs a package that the page lacks."""
    sys.path.insert(0, str(SITE))
    for file in sorted((SITE / "wspdf").rglob("*.py")):
        parts = file.relative_to(SITE).with_suffix("").parts
        try:
            importlib.import_module(".".join(parts).removesuffix(".__init__"))
        except ImportError as error:
            if error.name not in LEFT_OUT:
                raise
            file.unlink()


def compiled(source: bytes, name: str, optimize: int = 0) -> bytes:
    Path("/tmp/in.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/in.py", "/tmp/out.pyc", name, True, optimize, unchecked)
    return Path("/tmp/out.pyc").read_bytes()


def bare(source: bytes) -> bytes:
    """With no comments or docstrings, source is half the size of bytecode."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.Expr(ast.Constant(""))
    return ast.unparse(tree).encode()


def write_page_fonts() -> None:
    import uharfbuzz as hb

    for weight in ("Regular", "Bold"):
        request = hb.SubsetInput()
        request.unicode_set.update(set(LATIN))
        request.flags = hb.SubsetFlags.NO_HINTING
        face = hb.Face((SITE / f"wspdf/fonts/NotoSans-{weight}.ttf").read_bytes())
        (BUILD / f"{weight.lower()}.ttf").write_bytes(request.subset(face).blob.data)


def make_every_download() -> None:
    """The build fails if wspdf does not work here. It also shows what reportlab needs."""
    from wspdf.web import handlers
    from wspdf.web.cache import Cache

    for handler in (handlers.ROUTES[f"download/{format}"] for format in handlers.DOWNLOADS):
        handler({"theme": "farm", "options": {"pick": "5"}}, None, Cache())


def write_library(used: set[str | None]) -> None:
    library = next(each for each in sys.path if each.endswith(".zip"))
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(BUILD / "stdlib.zip", "w") as new:
        for name in old.namelist():
            if name.startswith(NEVER_USED):
                continue
            data = old.read(name)
            if name.endswith(".py") and f"{library}/{name}" in used:
                # Docstrings go, except from Pyodide's own modules, which read theirs.
                name, data = f"{name}c", compiled(data, name, 0 if "pyodide" in name else 2)
            elif name.endswith(".py"):
                data = bare(data)
            new.writestr(zipfile.ZipInfo(name), data)


def main() -> None:
    import_everything()
    make_every_download()
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for file in list(SITE.rglob("*.py")):
        if str(file) in used or not file.is_relative_to(SITE / "reportlab"):
            file.with_suffix(".pyc").write_bytes(compiled(file.read_bytes(), str(file)))
        file.unlink()
    write_library(used)
    write_page_fonts()


main()
