"""A whole site, a whole game or all of one person's, in a file."""
