"""The language of the person whose request this is."""

from django.utils.translation import get_language

from vataga.words.language import DEFAULT_LANGUAGE, Words, words_in


def language() -> str:
    return get_language() or DEFAULT_LANGUAGE


def words() -> Words:
    return words_in(language())
