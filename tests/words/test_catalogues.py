"""The catalogues. To mend a failure, run `python run.py translations`, translate, and repeat."""

import re
from functools import cache

import polib
import pytest

from tools import translations
from vataga.rules.refusal import Why
from vataga.words.language import words_in
from vataga.words.refusals import REASONS

PLACEHOLDER = {"vataga": r"\{[^{}]*\}", "django": r"%\(\w+\)[sd]|%[sd]|\{\w*\}"}
each_domain = pytest.mark.parametrize("name", translations.DOMAINS)


@cache
def committed(name):
    return translations.read(translations.DOMAINS[name].po())


def forms(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def contents(entries):
    return {translations.text_of(entry): forms(entry) for entry in entries}


@each_domain
def test_the_catalogue_has_the_texts_of_the_source_and_no_others(name):
    in_source = translations.texts_in(translations.DOMAINS[name])
    assert set(contents(committed(name))) ^ set(in_source) == set()


@each_domain
def test_everything_is_translated(name):
    assert [entry.msgid for entry in committed(name) if not entry.translated()] == []
    assert all(len(forms(entry)) == 3 for entry in committed(name) if entry.msgid_plural)


@each_domain
def test_translations_keep_their_placeholders(name):
    def placeholders(text):
        return set(re.findall(PLACEHOLDER[name], text))

    # Russian's first form serves 21 and 101 too, so every form needs what the English plural has.
    changed = [
        form
        for entry in committed(name).translated_entries()
        for form in forms(entry)
        if placeholders(form) != placeholders(entry.msgid_plural or entry.msgid)
    ]
    assert changed == []


@each_domain
def test_the_compiled_catalogue_is_the_written_one(name):
    mo = translations.DOMAINS[name].po().with_suffix(".mo")
    compiled = polib.mofile(str(mo)) if mo.exists() else []
    assert contents(compiled) == contents(committed(name).translated_entries())


def test_russian_quotes_are_guillemets():
    assert [form for entry in committed("vataga") for form in forms(entry) if re.search('[“”"]', form)] == []


def test_every_refusal_has_its_own_reason_in_both_languages():
    assert set(REASONS) == set(Why)
    russian = contents(committed("vataga"))
    reasons = {russian[translations.Text(text)][0] for text in REASONS.values()}
    assert len(reasons) == len(set(REASONS.values())) == len(Why)
    assert all(re.search("[а-я]", reason) for reason in reasons)


def test_a_language_with_no_catalogue_is_english():
    assert words_in("de")("The battle begins.") == "The battle begins."
