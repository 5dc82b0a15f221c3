"""What And Play adds to a scenario file."""
