"""Fifty tables of four must answer nearly as quickly as one. Run: python -m tests.benchmarks.tables

A real server on loopback, with a WebSocket for each seat. Every two seconds each table makes a move, which takes a
message from every seat that it waits for: up to four votes or orders, a tenth of a second apart. Each message is timed
from its sending until all four screens have its view. Memory is read from /proc, so this needs Linux.
"""

import asyncio
import gc
import json
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from websockets.asyncio.client import connect

from tests.pages import PATIENCE, Server

TABLES, SECONDS_A_MOVE, SECONDS_A_TAP = 50, 2, 0.1
MOVES_ALONE, MOVES_TOGETHER = 30, 20
MOST_RATIO, MOST_MEGABYTES = 3, 400
HEROES = ("Wren", "Oda", "Tibbs", "Lark")
GIVING_UP = ("refuse", "leave", "retreat")


class Seat:
    async def arrive(self, port, **hello):
        self.socket = await connect(f"ws://127.0.0.1:{port}/ws", proxy=None, compression=None)
        await self.socket.send(json.dumps({"type": "hello"} | hello))
        await self.read()
        return self

    async def read(self):
        self.view = json.loads(await asyncio.wait_for(self.socket.recv(), PATIENCE))


class Group:
    """Every request here gives each seat one view."""

    async def gather(self, server, seed):
        self.chance, self.seats = Random(seed), [await Seat().arrive(server.port, key=server.key, table="new")]
        key = self.seats[0].view["invitation"]["link"].partition("#key=")[2]
        for name in HEROES[1:]:
            self.seats.append(await Seat().arrive(server.port, key=key))
            await self.send(self.seats[-1], "sit", name=f"{name}'s player")
        await self.begin()
        return self

    async def begin(self):
        host = self.seats[0]
        await self.send(host, "say", text="jobs")
        await self.send(host, "pick", option="wentzmor")
        for seat, hero in zip(self.seats, HEROES, strict=True):
            if not seat.view["you"]["plays"]:
                await self.send(seat, "claim", hero=hero)
        await self.send(host, "say", text="")

    async def send(self, seat, type, **fields):
        began = time.perf_counter()
        await seat.socket.send(json.dumps({"type": type, "turn": seat.view["turn"]} | fields))
        for each in self.seats:
            await each.read()
        assert not seat.view["refusal"], seat.view["refusal"]
        return time.perf_counter() - began

    async def play(self, moves):
        times, start = [], time.monotonic() + self.chance.uniform(0, SECONDS_A_MOVE)
        for move in range(moves):
            await asyncio.sleep(start + move * SECONDS_A_MOVE - time.monotonic())
            if not self.seats[0].view["update"]["question"]:
                await self.send(self.seats[0], "leave")
                await self.begin()
            wish = self.chance.random()
            for seat in self.seats:
                update, you = seat.view["update"], seat.view["you"]
                if you["name"] in update["waiting_for"]:
                    ids = [option["id"] for option in update["question"]["options"]]
                    ids = [id for id in ids if id not in GIVING_UP] or ids
                    own = [hero.lower() for hero in you["plays"] if hero.lower() in ids]
                    times.append(await self.send(seat, "pick", option=own[0] if own else ids[int(wish * len(ids))]))
                    await asyncio.sleep(SECONDS_A_TAP)
        return times


def processor_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


async def measure(server, tables, moves):
    groups = [await Group().gather(server, seed) for seed in range(tables)]
    gc.collect()
    gc.freeze()
    before = processor_seconds(server)
    times = [each for played in await asyncio.gather(*(group.play(moves) for group in groups)) for each in played]
    work = (processor_seconds(server) - before) / len(times)
    await asyncio.gather(*(seat.socket.close() for group in groups for seat in group.seats))
    middle, worst = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{tables} table(s), {len(times)} messages: median {middle * 1000:.1f} ms, 95% within {worst * 1000:.1f} ms")
    print(f"  {work * 1000:.1f} ms of the server's processor time a message; load average {os.getloadavg()[0]:.1f}")
    return worst


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["NARRATOR_HOME"] = home
        with Server("--seed", 1) as server:
            one = asyncio.run(measure(server, 1, MOVES_ALONE))
            many = asyncio.run(measure(server, TABLES, MOVES_TOGETHER))
            peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) / 1000
    print(f"Ratio {many / one:.2f} (at most {MOST_RATIO}); peak memory {peak:.0f} MB (under {MOST_MEGABYTES})")
    return many > one * MOST_RATIO or peak >= MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(main())
