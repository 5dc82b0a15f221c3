"""What a table does at each of its stages: a menu, making a hero, the campaign board or the game."""
