"""A file as people save it, as text."""

import codecs
from contextlib import suppress
from pathlib import Path

from vataga.notation.unreadable import Unreadable
from vataga.words.language import Phrase
from vataga.words.system import cause_of

_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def bytes_of(path: Path, limit: int) -> bytes:
    """One byte past the limit at most, which is enough for `require_within` to refuse."""
    try:
        if path.is_dir():
            raise Unreadable(Phrase("this is a folder; name the files in it"))
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise Unreadable(Phrase("there is no such file")) from None
    except OSError as error:
        raise Unreadable(
            Phrase("the file cannot be opened: {cause}", cause=Phrase(cause_of(error)))
        ) from None


def require_within(raw: bytes, limit: int) -> None:
    if len(raw) > limit:
        raise Unreadable(Phrase("the file is larger than the limit, {limit} MB", limit=limit >> 20))


def is_binary(raw: bytes) -> bool:
    """Such as a picture or an archive."""
    return b"\0" in raw[:1024] and not raw.startswith(_UTF16)


def decode(raw: bytes, limit: int) -> str:
    require_within(raw, limit)
    # No guessing beyond these: guessers fail on short Russian text.
    encodings = ["utf-8", "windows-1251"]
    if raw.startswith(codecs.BOM_UTF8):
        encodings = ["utf-8-sig"]
    elif raw.startswith(_UTF16):
        encodings = ["utf-16"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            return raw.decode(encoding)
    raise Unreadable(Phrase("this is not text in UTF-8, UTF-16 or windows-1251"))
