"""Discord's markdown comes out as Discord shows it, and nothing else becomes HTML."""

import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.markup import to_html
from bot.text.names import literal

NAMES = {1: "Ann", 2: "<img src=x>"}.get
OURS = "br|div|strong|em|u|s|code|pre|blockquote|span|time|a"


def inner(text):
    return re.sub(r'<div class="lines">|\n</div>', "", to_html(text, NAMES))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            "__**a**__ *b* ~~c~~ `<d>`",
            "<u><strong>a</strong></u> <em>b</em> <s>c</s> <code>&lt;d&gt;</code>",
        ),
        ("a\n\nb", "a\n\nb"),
        ("> a\nb", "<blockquote>a</blockquote>b"),
        ("- a\nb", '<div class="item">ab'),
        ("-# a", '<div class="subtext">a'),
        ("```\n**a** <b>\n```", "<pre>**a** &lt;b&gt;</pre>"),
        ("a ||b||", 'a <span class="spoiler" tabindex="0">b</span>'),
        ("<@1>", '<span class="mention">@Ann</span>'),
        ("<@2>", '<span class="mention">@&lt;img src=x&gt;</span>'),
        ("<t:60:R>", '<time data-at="60" data-style="R"></time>'),
        (r"\<t\:60\:R\>", "&lt;t:60:R&gt;"),
        ("[a](https://b.test)", '<a href="https://b.test">a</a>'),
        ("https://b.test/c.", '<a href="https://b.test/c">https://b.test/c</a>.'),
        ("[a](javascript:b)", "[a](javascript:b)"),
        ("<b>a</b> &amp;", "&lt;b&gt;a&lt;/b&gt; &amp;amp;"),
    ],
)
def test_markdown(text, html):
    assert inner(text) == html


PIECES = [*"<>\"'&*_`|[]()\\\n #", "<@2>", "https://a", "<i a=b>", "```", "||", "> ", " onclick="]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@given(TEXTS)
def test_no_text_adds_a_tag_or_an_attribute(text):
    attribute = r' (?:class|href|title|tabindex)="[^"<>]*"'
    assert "<" not in re.sub(rf"</?(?:{OURS})(?:{attribute})*>", "", to_html(text, NAMES))


@given(TEXTS)
def test_what_the_bot_escaped_reads_as_it_was_typed(text):
    shown = unescape(re.sub("<[^>]*>", "", inner(literal(text))))
    assert shown.replace("\u200b", "") == text.strip()
