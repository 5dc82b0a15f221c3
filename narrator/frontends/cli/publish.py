"""Write a static site that plays a job or a campaign in any browser, with no server."""

import argparse
import sys

from narrator.frontends.publish import folder, pyodide, site, story, wheels
from narrator.scenario.inert import inert
from narrator.storage.paths import quoted
from narrator.storage.typed_paths import typed_path


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("job", metavar="JOB", help="a scenario or campaign file, or a bundled one's name")
    add("-o", "--output", type=typed_path, required=True, metavar="FOLDER", help="new, empty, or an earlier edition")
    add("--pyodide", type=typed_path, metavar="FOLDER", help="put this Pyodide in the site (default: use its CDN)")
    add("--wheels", type=typed_path, metavar="FOLDER", help="where fetched packages are kept (default: your cache)")


def run(args: argparse.Namespace) -> int:
    told, wheel_folder = story.read(args.job), args.wheels or wheels.usual_folder()
    folder.earlier_files(args.output)  # refuses before anything is fetched
    own_pyodide = pyodide.files_in(args.pyodide) if args.pyodide else {}
    if wheels.missing(wheel_folder):
        print(inert(f"Fetching pydantic for the browser, once, into {wheel_folder}"), file=sys.stderr, flush=True)
        wheels.fetch(wheel_folder)
    manifest, files = site.assemble(told, wheel_folder, own_pyodide)
    folder.write(args.output, manifest, files)
    print(inert(f"Wrote {told.title} to {args.output} ({sum(map(len, files.values())) / 1e6:.1f} MB)."))
    print("To try it, run this and open http://127.0.0.1:8000/")
    print("  " + inert(f"python3 -m http.server --bind 127.0.0.1 --directory {quoted(args.output)}"))
    return 0
