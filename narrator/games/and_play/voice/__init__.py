"""And Play in words: narration, questions, lessons and the reference."""
