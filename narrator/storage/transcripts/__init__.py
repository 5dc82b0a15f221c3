"""Transcripts as files: their format, opening and saving them, replay and export."""
