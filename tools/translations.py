"""Brings the Russian catalogues up to date with the source, and compiles them.

python run.py translations [vataga | django]

Prints the texts that are still untranslated, and fails if there are any.
"""

import argparse
import ast
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

import polib
from django.utils.translation.template import templatize

SOURCE = Path(__file__).resolve().parent.parent / "src" / "vataga"
HEADER = {
    "Project-Id-Version": "vataga",
    "Language": "ru",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
}
PLURAL_FORMS = 3

_STRING = r"""u?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_TEMPLATE_CALL = re.compile(rf"\b(_|n?p?gettext)\(({_STRING}(?:, {_STRING})*)")


class Text(NamedTuple):
    one: str
    many: str = ""
    context: str = ""


@dataclass(frozen=True)
class Domain:
    name: str
    package: str
    calls: Mapping[str, tuple[str, ...]]  # For each function, the fields of Text that its arguments give.
    templates: bool = False

    def po(self, source: Path = SOURCE) -> Path:
        return source / self.package / "locale" / "ru" / "LC_MESSAGES" / f"{self.name}.po"


_GETTEXT = {
    "gettext": ("one",),
    "ngettext": ("one", "many"),
    "pgettext": ("context", "one"),
    "npgettext": ("context", "one", "many"),
}
VATAGA = Domain(
    "vataga", "words", {"say": ("one",), "later": ("one",), "Phrase": ("one",), "plural": ("one", "many")}
)
DJANGO = Domain(
    "django",
    "web",
    {"_": ("one",), "gettext_noop": ("one",), **_GETTEXT, **{f"{f}_lazy": a for f, a in _GETTEXT.items()}},
    templates=True,
)
DOMAINS = {domain.name: domain for domain in (VATAGA, DJANGO)}


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, body, otherwise):
            return _literals(body) + _literals(otherwise)
    return []


def _in_python(domain: Domain, code: str) -> Iterator[Text]:
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in calls:
        match call.func:
            case ast.Name(name) | ast.Attribute(attr=name) if name in domain.calls:
                fields = domain.calls[name]
                given = [_literals(argument) for argument in call.args[: len(fields)]]
                if len(given) == len(fields):
                    for texts in product(*given):
                        yield Text(**dict(zip(fields, texts, strict=True)))


def _in_template(domain: Domain, template: str) -> Iterator[Text]:
    # What templatize gives is for xgettext and is no Python: calls, with the rest blanked out.
    for name, arguments in _TEMPLATE_CALL.findall(templatize(template)):
        texts = ast.literal_eval(f"[{arguments}]")
        if name == "_":
            texts = [texts[0].replace("%", "%%")]  # As Django looks it up; the tags' are doubled already.
        yield Text(**dict(zip(domain.calls[name], texts, strict=True)))


def texts_in(domain: Domain, source: Path = SOURCE) -> dict[Text, list[str]]:
    """Every text, with the files that use it."""
    templates = source.glob("**/templates/**/*.html") if domain.templates else ()
    files = {path.relative_to(source).as_posix(): path for path in (*source.rglob("*.py"), *templates)}
    found: dict[Text, list[str]] = {}
    for name, path in sorted(files.items()):
        find = _in_python if path.suffix == ".py" else _in_template
        for text in sorted(set(find(domain, path.read_text(encoding="utf-8")))):
            if text.one:  # The empty text is gettext's key for the header.
                found.setdefault(text, []).append(name)
    return found


def text_of(entry: polib.POEntry) -> Text:
    return Text(entry.msgid, entry.msgid_plural, entry.msgctxt or "")


def read(po: Path) -> polib.POFile:
    return polib.pofile(str(po), wrapwidth=0) if po.exists() else polib.POFile(wrapwidth=0)


def merged(domain: Domain, source: Path = SOURCE) -> polib.POFile:
    """The catalogue as the source calls for it, with the translations that it has now."""
    known = {text_of(entry): entry for entry in read(domain.po(source)) if not entry.obsolete}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = HEADER
    keys: dict[tuple[str, str], Text] = {}
    for text, files in texts_in(domain, source).items():
        if keys.setdefault((text.context, text.one), text) != text:
            raise ValueError(f"{files[0]}: “{text.one}” has another plural elsewhere; gettext keeps only one")
        entry = known.get(text) or polib.POEntry(
            msgid=text.one,
            msgid_plural=text.many,
            msgctxt=text.context or None,
            msgstr_plural=dict.fromkeys(range(PLURAL_FORMS if text.many else 0), ""),
        )
        entry.occurrences = [(file, "") for file in files]
        catalogue.append(entry)
    return catalogue


def update(domain: Domain, source: Path = SOURCE) -> list[polib.POEntry]:
    """Writes the .po and the .mo, and gives the entries that are still untranslated."""
    catalogue, po = merged(domain, source), domain.po(source)
    if catalogue or po.exists():
        po.parent.mkdir(parents=True, exist_ok=True)
        po.write_text(str(catalogue), encoding="utf-8", newline="\n")
        po.with_suffix(".mo").write_bytes(catalogue.to_binary())
    return [entry for entry in catalogue if not entry.translated()]


def main() -> int:
    parser = argparse.ArgumentParser(description="Updates and compiles the Russian catalogues.")
    parser.add_argument("domain", nargs="?", choices=DOMAINS, help="both, if left out")
    asked = parser.parse_args().domain
    missing = 0
    for domain in [DOMAINS[asked]] if asked else DOMAINS.values():
        untranslated = update(domain)
        for entry in untranslated:
            print(f"{entry.occurrences[0][0]}: {entry.msgid!r}")
        print(f"{domain.po()}: {len(untranslated)} untranslated", file=sys.stderr)
        missing += len(untranslated)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
