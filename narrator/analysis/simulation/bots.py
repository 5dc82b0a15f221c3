"""The policies, by the names that `--policy` takes."""

from narrator.analysis.simulation.careful import Careful
from narrator.analysis.simulation.policies import Frugal, Policy

POLICIES = {policy.name: policy for policy in (Careful, Frugal, Policy)}
