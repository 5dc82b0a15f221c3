"""A static site that plays one job or campaign. `player` runs in the browser, and the rest makes the site."""
