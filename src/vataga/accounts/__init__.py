"""People: their names, passwords, tokens and invitations."""
