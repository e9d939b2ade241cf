"""Build wspdf.html: the maker page, Python and wspdf in one file that needs no server.

    python scripts/build_page.py -o wspdf.html

It needs pip, Node.js and npm. The packages are pinned in scripts/page/, and are fetched by those
two clients with their own settings.
"""

import argparse
import base64
import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PARTS = ROOT / "scripts" / "page"
MOST_BYTES = 16_000_000
PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
TEMPLATE_ENGINE = ("jinja2==3.1.6", "markupsafe==3.0.4")
UNUSED = """
    bin *.dist-info/licenses *.dist-info/RECORD
    budoux/models/ja* budoux/models/zh* uharfbuzz/*_test*
    reportlab/fonts reportlab/graphics reportlab/pdfgen reportlab/platypus
    wspdf/__main__.py wspdf/book wspdf/cli wspdf/play wspdf/web/static wspdf/web/templates
"""
# No address may be fetched at all. Scripts are the page's own, by hash, and the worker it starts.
POLICY = (
    "default-src 'none'; script-src {script} 'wasm-unsafe-eval'; worker-src blob:; "
    "style-src {style}; font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
)


def run(*command: str | Path, cwd: Path) -> None:
    program = shutil.which(str(command[0])) or sys.exit(f"error: {command[0]} is not installed.")
    done = subprocess.run([program, *command[1:]], cwd=cwd, capture_output=True, check=False)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")
        sys.exit(f"{said[-4000:]}\nerror: {' '.join(map(str, command))} failed.")


def gather(work: Path) -> None:
    """Fetch the packages, and put them in ``site`` with wspdf and its data."""
    clean = shutil.ignore_patterns("__pycache__", "node_modules")
    for folder in ("scripts/page", "wspdf/web/static"):
        shutil.copytree(ROOT / folder, work / folder, ignore=clean)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(PARTS / name, work)
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=work)
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile")
    wheels = ("--only-binary", ":all:", *PLATFORM, "-r", PARTS / "requirements.txt")
    run(*pip, "--target", "site", *wheels, cwd=work)
    run(*pip, "--target", "tools", *TEMPLATE_ENGINE, cwd=work)
    shutil.copytree(work / "site/grapheme", work / "tools/grapheme")
    shutil.copytree(ROOT / "wspdf", work / "site/wspdf", ignore=clean)
    for folder in ("fonts", "wordlists"):
        shutil.copytree(ROOT / folder, work / "site/wspdf" / folder)


def licences(site: Path) -> Iterator[tuple[str, str]]:
    """What each text is for, and the text."""
    yield "wspdf", (ROOT / "LICENSE").read_text("utf-8")
    for file in sorted((PARTS / "licences").iterdir()):
        yield file.stem, file.read_text("utf-8")
    for about in sorted(site.glob("*.dist-info")):
        files = sorted(about.rglob("LICEN[CS]E*"))
        if not files:
            sys.exit(f"error: {about.stem} holds no licence.")
        yield from ((about.stem, each.read_text("utf-8")) for each in files)
    for file in sorted((site / "wspdf").rglob("*")):
        name = file.relative_to(site / "wspdf").as_posix()
        if file.is_file() and re.search("(?i)licen[cs]e|/OFL|README", name):
            yield name, file.read_text("utf-8")


def prune(site: Path) -> None:
    for pattern in UNUSED.split():
        for path in list(site.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def archive(site: Path) -> bytes:
    """In the form that ``install`` in worker.js reads."""
    found = (each for each in site.rglob("*") if each.is_file())
    files = sorted((each.relative_to(site).as_posix(), each.read_bytes()) for each in found)
    index = json.dumps([(name, len(data)) for name, data in files])
    return b"".join([index.encode(), b"\n", *(data for _, data in files)])


def packed(data: bytes) -> str:
    """In the form that packing.js reads, which is a sixteenth smaller than base64."""
    text = base64.a85encode(gzip.compress(data, mtime=0)).replace(b"z", b"!!!!!")
    digits = bytes(range(40, 125)).replace(b"<", b"!")
    return text.translate(bytes.maketrans(bytes(range(33, 118)), digits)).decode()


def data_url(media_type: str, file: Path) -> str:
    return f"data:{media_type};base64,{base64.b64encode(file.read_bytes()).decode()}"


def digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def assemble(work: Path, terms: list[tuple[str, str]]) -> bytes:
    sys.dont_write_bytecode = True
    sys.path[:0] = [str(ROOT), str(work / "tools")]
    from wspdf.web import page

    static = ROOT / "wspdf/web/static"
    style = "".join((static / name).read_text("utf-8") for name in page.STYLES)
    for weight in ("regular", "bold"):
        style = style.replace(f"/fonts/{weight}", data_url("font/ttf", work / f"{weight}.ttf"))
    script = (work / "page.js").read_text("utf-8")
    inside = page.Inside(
        policy=POLICY.format(script=digest(script), style=digest(style)),
        icon=data_url("image/svg+xml", static / "icon.svg"),
        style=style,
        script=script,
        licences=terms,
        packed={
            "worker": packed((work / "worker.js").read_bytes()),
            "wasm": packed((work / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()),
            "stdlib": packed((work / "stdlib.zip").read_bytes()),
            "site": packed(archive(work / "site")),
            "end": "",
        },
    )
    return page.render(inside).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the maker page as one file.")
    parser.add_argument("-o", "--output", type=Path, default=Path("wspdf.html"), metavar="FILE")
    output = parser.parse_args().output
    if output.is_dir() or not output.parent.is_dir():
        sys.exit(f"error: {output} cannot be written. Name a file in a folder that exists.")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        gather(work)
        terms = list(licences(work / "site"))
        prune(work / "site")
        run("node", "scripts/page/build.mjs", cwd=work)
        html = assemble(work, terms)
    if len(html) > MOST_BYTES:
        sys.exit(f"error: The page is {len(html):,} bytes, over its limit of {MOST_BYTES:,}.")
    output.write_bytes(html)
    print(f"Wrote {output}: {len(html) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
