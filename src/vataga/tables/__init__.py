"""Games on the site. Moves are written through `history` alone, and everything is read through a `Visit`."""
