import sys

from narrator.frontends.cli import command

sys.exit(command())
