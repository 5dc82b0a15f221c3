"""The typed commands of And Play."""
