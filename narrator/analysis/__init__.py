"""Tools for scenario designers: the prover, bots, exact odds and reports."""
