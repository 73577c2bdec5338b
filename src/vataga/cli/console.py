"""What the commands share: the language, and how they print and fail."""

import json
import os
import sys
from enum import StrEnum
from typing import NoReturn

import typer

from vataga.words.language import DEFAULT_LANGUAGE, LANGUAGES, words_in


class Language(StrEnum):
    ru = "ru"
    en = "en"


_asked = os.environ.get("VATAGA_LANG")
LANGUAGE = Language(_asked if _asked in LANGUAGES else DEFAULT_LANGUAGE)
say = words_in(LANGUAGE)


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False))


def warn(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    warn(message)
    raise typer.Exit(1)
