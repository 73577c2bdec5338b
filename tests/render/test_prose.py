import random
import re

import pytest

from vataga.render.prose import DEEPEST, Look, to_html, without_quotes

CODE = "0123456789abcdef01234567"
REL = ' rel="nofollow noopener noreferrer"'


def html(text):
    return to_html(text, Look(lambda code: f"/pictures/{code}.webp", "picture", "Spoiler"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[b]a[/b] [I]b[/i] [u]c[/u] [s]d[/s]", "<strong>a</strong> <em>b</em> <u>c</u> <s>d</s>"),
        ("one\r\ntwo -- three...", "one<br>two -- three..."),
        ('[quote="Торин [1]"]a[/quote]\nb', "<blockquote><cite>Торин [1]</cite>a</blockquote>b"),
        ("[quote=Старый Лис]\na\n[/quote]", "<blockquote><cite>Старый Лис</cite>a</blockquote>"),
        ("[spoiler]a[/spoiler]", "<details><summary>Spoiler</summary>a</details>"),
        ("[spoiler=Мысли]a[/spoiler]", "<details><summary>Мысли</summary>a</details>"),
        ("[center]a[/center][hr]", '<div class="centred">a</div><hr>'),
        ("[list]\n[*]a\n[*]b\n[/list]", "<ul><li>a</li><li>b</li></ul>"),
        ("[list=1][*]a[/list]", "<ol><li>a</li></ol>"),
        ("[table]\n[tr][td]a[/td][/tr]\n[/table]", "<table><tbody><tr><td>a</td></tr></tbody></table>"),
        ("[code][b]a[/b] <[/code]", "<pre>[b]a[/b] &lt;</pre>"),
        (f"[img]{CODE}[/img]", f'<img src="/pictures/{CODE}.webp" alt="picture" loading="lazy">'),
        ("[url=https://example.org/?a=1]b[/url]", f'<a href="https://example.org/?a=1"{REL}>b</a>'),
        (
            "(see https://example.org/a).",
            f'(see <a href="https://example.org/a"{REL}>https://example.org/a</a>).',
        ),
        (
            "[img]https://example.org/a.png[/img]",
            f'<a href="https://example.org/a.png"{REL}>https://example.org/a.png</a>',
        ),
        ("[b]a [i]b[/b] c[/i]", "<strong>a [i]b</strong> c[/i]"),
        ("[code]a [b]b[/b]", "[code]a <strong>b</strong>"),
        ("[quote=<i>]<script>[/quote]", "<blockquote><cite>&lt;i&gt;</cite>&lt;script&gt;</blockquote>"),
    ],
)
def test_tags_become_html(text, expected):
    assert html(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "[b]never closed",
        "never opened[/b]",
        "[dice]1d100[/dice]",
        "[ход мастера] [] [=] [/]",
        "[td]outside a table[/td] [*]",
        "[url=javascript:alert(1)]a[/url]",
        "[img]/pulse/[/img]",
    ],
)
def test_an_unknown_unpaired_or_wrong_tag_stays_text(text):
    assert html(text) == text


def test_tags_nested_too_deep_stay_text():
    deep = html("[quote]" * 5000 + "a" + "[/quote]" * 5000)
    assert deep.count("<blockquote>") == DEEPEST
    assert deep.count("[quote]") == deep.count("[/quote]") == 5000 - DEEPEST


def test_no_text_makes_an_element_of_its_own_or_loses_a_word():
    tags = ["b", "quote", "spoiler", "code", "list", "*", "table", "tr", "td", "url", "img", "hr", "center"]
    pieces = [
        *(f"[{t}]" for t in tags),
        *(f"[/{t}]" for t in tags),
        *"[]=\"'<>&\n ",
        "<script>",
        "http://a.b/",
        "слово",
    ]
    generator = random.Random(3)
    for _ in range(2000):
        text = "".join(generator.choices(pieces, k=generator.randint(1, 14)))
        result = html(text)
        assert "<script" not in result, text
        if "=" not in text:  # An option may swallow what follows it.
            assert re.sub("<[^>]*>", "", result).count("слово") == text.count("слово"), text


def test_a_quotation_leaves_out_older_ones():
    assert without_quotes("[quote=a]old[/quote]\n[b]new[/b]") == "[b]new[/b]"
