"""Forms for accounts and for new games."""
