"""All that is read from or written to disk: jobs, parties, lore, transcripts, the roster and campaigns."""
