"""What the prover and the bots need of a game."""
