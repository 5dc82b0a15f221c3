"""The pure engine. It never prints, reads a clock or rolls: a roll is a question, like a choice."""
