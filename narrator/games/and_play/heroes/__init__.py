"""Making and describing heroes for And Play."""
