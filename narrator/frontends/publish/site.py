"""Putting a site together: the page, one archive of Python and the story, and the manifest."""

import hashlib
import html
import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from narrator.frontends import web
from narrator.frontends.publish import program, pyodide
from narrator.frontends.publish.manifest import Manifest
from narrator.frontends.publish.story import Story
from narrator.scenario.inert import inert

PAGE = Path(web.__file__).parent / "static"
PAGE_FILES = (".css", ".html", ".js", ".svg")
# A worker takes its policy from its own headers and not from the page, so Pyodide's address is not needed here.
POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'"


def assemble(story: Story, wheel_folder: Path, own_pyodide: Mapping[str, bytes]) -> tuple[Manifest, dict[str, bytes]]:
    """Gives the files by path. Without `own_pyodide`, the site loads Pyodide from its CDN."""
    packages, licences = program.packages(wheel_folder)
    archive = _zipped(program.own_files() | packages | story.files)
    # Named for its contents, so that no cache serves the last edition.
    archive_name = f"game-{hashlib.sha256(archive).hexdigest()[:12]}.zip"
    licences |= {"Pyodide": pyodide.LICENCE} if own_pyodide else {}
    page = (path for path in PAGE.rglob("[!.]*") if path.suffix in PAGE_FILES and path.name != "socket.js")
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in page}
    files |= {f"pyodide/{name}": data for name, data in own_pyodide.items()}
    files |= {
        "index.html": _index(story).encode(),
        "licences.txt": "\n".join(f"==== {name} ====\n\n{licences[name]}" for name in sorted(licences)).encode(),
        archive_name: archive,
    }
    manifest = Manifest(
        title=story.title,
        summary=story.summary,
        author=story.author,
        source=story.source,
        campaign=story.campaign,
        archive=archive_name,
        pyodide="pyodide/" if own_pyodide else pyodide.CDN,
        download=len(archive) + pyodide.BYTES,
        files=sorted(files),
    )
    return manifest, files


def _index(story: Story) -> str:
    """The title is in the page itself, so that it shows before any script has run."""
    title, summary = (html.escape(inert(text)) for text in (story.title, story.summary))
    head = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n'
    head += f'<meta name="description" content="{summary}">\n' * bool(summary)
    page = (PAGE / "index.html").read_text("utf-8")
    for old, new in {
        'content="./socket.js"': 'content="./published/transport.js"',
        "<title>Narrator</title>": f"{head}<title>{title}</title>",
        '<h1 id="splash-title">Narrator</h1>': f'<h1 id="splash-title">{title}</h1>',
    }.items():
        before, after = page.split(old)
        page = before + new + after
    return page


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no time, owner or system in it, so that the same story always gives the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, files[name], ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
