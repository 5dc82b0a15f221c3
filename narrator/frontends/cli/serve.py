"""Play in a browser, alone or at a table of phones."""

import argparse
import sys
import webbrowser
from collections.abc import Callable
from pathlib import Path
from threading import Thread

import segno

from narrator.frontends.cli import job_flags, table_flags
from narrator.frontends.web import addresses
from narrator.frontends.web.house import House
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, Flags, NewGame, OldGame
from narrator.session.response import Forbidden
from narrator.session.stages import Trigger
from narrator.session.table import Table
from narrator.storage import jobs, served

LAST_PORT = 65535


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("job", nargs="?", metavar="JOB", help="a bundled job's name, or a scenario file (default: the welcome)")
    add("--resume", type=Path, metavar="FILE", help="go on with this saved game")
    add("--port", type=int, metavar="N", help=f"0 takes any that is free (default: {addresses.USUAL_PORT}, or any)")
    add("--no-open", action="store_true", help="do not open the browser")
    add("--lan", nargs="?", const="", metavar="ADDRESS", help="let phones on this network join, and show a QR code")
    add("--url", help="the address at which a tunnel or a proxy shows this server to guests")
    add("--new-links", action="store_true", help="forget the links and seats that were last served on this port")
    table_flags.add_game_flags(parser)


def run(args: argparse.Namespace) -> int:
    if not 0 <= (args.port or 0) <= LAST_PORT:
        raise Unusable(f"--port takes a number from 0 to {LAST_PORT}.")
    url = addresses.public_url(args.url) if args.url else None
    lan = None if args.lan is None else addresses.lan_address(args.lan)
    sockets = addresses.listen(args.port, lan)
    site = addresses.Site(sockets[0].getsockname()[1], lan, url)
    kept = served.Served() if args.new_links or args.port == 0 else served.load(site.port)
    flags = Flags(dice=args.dice, seed=args.seed, teach=args.teach, preferences=job_flags.overrides(args))
    try:
        house = House(site, kept, flags, _first_table(args, flags, kept))
    except Forbidden as full:
        raise Unusable(f"{full} To clear them: narrator serve --new-links") from None
    _announce(house)
    if not args.no_open:  # a browser that lives in the terminal would not return
        Thread(target=webbrowser.open, args=[house.host_link()], daemon=True).start()
    from narrator.frontends.web import server  # after the link, which need not wait for Starlette

    server.run(house, sockets)
    return 0


def _first_table(args: argparse.Namespace, flags: Flags, kept: served.Served) -> Callable[[], Table] | None:
    """It is opened here, so that a file which cannot be used is refused at the command line.

    None if the same command is given again while its game is still at the table, as after a crash.
    """
    if args.job and args.resume:
        raise Unusable("Give a job to begin or a game to --resume, and not both.")
    if not args.job and (args.party or args.transcript):
        raise Unusable("--party and --transcript are for a job that is named, as in: narrator serve tutorial")
    if not (args.job or args.resume):
        return None
    asked = (
        args.job and jobs.find(args.job).absolute(),
        args.resume and args.resume.absolute(),
        args.party,
        args.transcript,
    )
    before, kept.command = kept.command, [ascii(each) for each in (*asked, flags)]
    if before == kept.command and kept.usual in kept.tables and kept.tables[kept.usual].sitting.transcript:
        return None
    new = args.job and NewGame(jobs.load(jobs.find(args.job), job_flags.overrides(args)))
    flags = flags._replace(party=args.party, transcript=args.transcript)
    table = Table(Agenda(flags, new or OldGame(args.resume), shell=False), Trigger.PLAY if new else Trigger.RESUME)
    return lambda: table


def _announce(house: House) -> None:
    site, link = house.site, house.guest_link(house.kept.usual)
    print(house.host_link())
    print("That link is the host's: keep it to yourself. Ctrl-C stops the server, with every turn saved.")
    if site.lan or site.url:
        print(f"\nGuests join at {link}")
        if sys.stdout.encoding.lower().startswith("utf"):
            segno.make_qr(link).terminal(sys.stdout, compact=True, border=2)
    if site.lan and (others := [each for each in addresses.on_the_network() if each != site.lan]):
        print(f"If their phones cannot reach that, try --lan with: {', '.join(others)}")
    sys.stdout.flush()
