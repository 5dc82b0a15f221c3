"""Half-Handed Bastards, by Daniel Sutter. (H) marks a house ruling."""
