"""The JSON API. Its addresses and bodies are public (docs/api.md)."""
