"""And Play at the table."""
