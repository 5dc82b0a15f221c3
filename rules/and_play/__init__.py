"""And Play, from The RPG Tinkerage. (H) marks a house ruling."""
