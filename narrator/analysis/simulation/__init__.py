"""Bots that play a job on the real engine, and the odds that come of it, sampled or exact."""
