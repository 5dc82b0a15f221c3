"""Bundled data: jobs, ready-made heroes, campaigns and the lore of Murno."""
