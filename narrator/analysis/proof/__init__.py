"""`check`: a model of every play proves faults absent, and the real engine proves them present."""
