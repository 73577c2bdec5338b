"""Games on the site. Moves are written by `submit` alone, and everything is read through a `Visit`."""
