"""The rules of both books as pure code: no clock, randomness, files or wording. Ids cite docs/rules.md."""
