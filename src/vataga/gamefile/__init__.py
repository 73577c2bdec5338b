"""Game files in and out. The formats here are public (docs/game-files.md); the code is not."""
