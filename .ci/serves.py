"""The command that is named must serve the page, its script and a game, with only what was installed with it."""

import json
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

command = [sys.argv[1], "serve", "tutorial", "--party", "Wren", "--port", "0", "--no-open"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        address, key = server.stdout.readline().strip().split("#key=")
        for file in ("", "main.js"):
            build_opener(ProxyHandler({})).open(address + file, timeout=60).close()
        with connect(f"{address.replace('http', 'ws')}ws", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "key": key}))
            assert json.loads(socket.recv(60))["update"]["question"]["options"]
    finally:
        server.terminate()
