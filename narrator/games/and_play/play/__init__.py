"""And Play in the engine: state, checks, fights and events."""
