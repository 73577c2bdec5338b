"""The form of a move: offers as choices with fields, and what was posted as a move of a game file."""
