import sys

from narrator.cli import command

sys.exit(command())
