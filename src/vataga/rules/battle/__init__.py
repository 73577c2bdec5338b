"""Battles on a grid, B1 to B26."""
