"""The designer's bench: proofs, bots, exact odds and reports."""
