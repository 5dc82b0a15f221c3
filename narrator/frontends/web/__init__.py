"""The table in a browser. `room.Room` speaks the messages of docs/web.md, and needs no network and no threads."""
