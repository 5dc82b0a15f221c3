"""And Play for the prover and the bots."""
