"""What people did in a job, from their transcripts. It only reads: nothing is locked, changed or awarded."""
