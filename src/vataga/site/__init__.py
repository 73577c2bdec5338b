"""Putting the site together: its settings, its store and its server."""
