"""What the games share in reading their typed commands."""
