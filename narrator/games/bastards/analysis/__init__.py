"""Bastards for the prover and the bots."""
