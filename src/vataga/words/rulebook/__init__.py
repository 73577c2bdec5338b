"""The rules in plain words, as one game plays them."""

from vataga.words.rulebook.book import Chapter, Rule, chapters

__all__ = ["Chapter", "Rule", "chapters"]
