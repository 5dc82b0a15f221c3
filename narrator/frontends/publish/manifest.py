"""The file that tells a site's worker what to play, and tells `publish` that a folder is a site."""

from narrator.storage.json_files import Stored

NAME = "narrator-site.json"


class Manifest(Stored):
    title: str
    summary: str
    author: str
    source: str  # the job's or the campaign's file, in the archive
    campaign: bool
    archive: str
    pyodide: str  # the address of its folder
    download: int  # bytes, for the progress bar
    files: list[str] = []  # all that `publish` wrote, and so may replace
