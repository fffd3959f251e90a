"""Discord's markdown as HTML. Whatever is not markdown, HTML included, comes out as text."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

Names = Callable[[int], str | None]
"""The name of the user, role or channel that has this id."""

_FENCE = re.compile(r"^```\w*\n(.*?)\n?```$\n?", re.DOTALL | re.MULTILINE)
_LINE = re.compile(r"(#{1,3} |-# | *[-*] |)(.*)")
_STYLES = {"#": "heading large", "##": "heading", "###": "heading small", "-#": "subtext"}
_REFERENCE = re.compile(
    r"<(?P<sign>@!?|@&|#)(?P<id>\d{1,20})>"
    r"|<t:(?P<time>-?\d{1,12})(?::(?P<style>[tTdDfFR]))?>"
    r"|</(?P<command>[\w -]+):\d+>"
    r"|\|\|(?P<spoiler>.+?)\|\|"
)
_ADDRESS = re.compile(r"(https?://[^\s<>]*[^\s<>.,:;!?)\"'])")


def to_html(text: str, names: Names) -> str:
    parts = _FENCE.split(text.strip())  # Prose and code, by turns.
    return "".join(
        f"<pre>{escape(part)}</pre>" if number % 2 else _prose(part.removesuffix("\n"), names)
        for number, part in enumerate(parts)
        if part
    )


def _prose(text: str, names: Names) -> str:
    html = ""
    for quoted, group in groupby(text.split("\n"), lambda line: line.startswith("> ")):
        inner = "".join(_blocks([line.removeprefix("> ") for line in group], names))
        html += f"<blockquote>{inner}</blockquote>" if quoted else inner
    return html


def _blocks(lines: list[str], names: Names) -> Iterator[str]:
    """Unlike CommonMark's, Discord's blocks end with their line, and blank lines are kept."""
    marked = [found.groups() for line in lines if (found := _LINE.match(line))]
    for mark, group in groupby(marked, lambda line: line[0].strip()):
        texts = [text for _, text in group]
        for text in texts if mark else ["\n".join(texts)]:
            style = _STYLES.get(mark, "item") if mark else "lines"
            html = _INLINE.renderInline(text, {"names": names})
            yield f'<div class="{style}">{html}\n</div>'


def _read_reference(state: StateInline, silent: bool) -> bool:
    if not (found := _REFERENCE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = _reference(found, state.env["names"])
    state.pos = found.end()
    return True


def _reference(found: re.Match[str], names: Names) -> str:
    if found["time"]:
        return f'<time data-at="{found["time"]}" data-style="{found["style"] or "f"}"></time>'
    if found["spoiler"]:
        hidden = _INLINE.renderInline(found["spoiler"], {"names": names})
        return f'<span class="spoiler" tabindex="0">{hidden}</span>'
    if found["command"]:
        return f'<span class="mention">/{escape(found["command"])}</span>'
    name = escape(names(int(found["id"])) or "?")
    if found["sign"] == "#":
        return f'<a class="mention" href="https://discord.com/channels/0/{found["id"]}">#{name}</a>'
    return f'<span class="mention">@{name}</span>'


def _strong(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    token = tokens[index]
    return f"<{'/' * (token.nesting < 0)}{'u' if token.markup == '__' else 'strong'}>"


def _text(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    text = escape(tokens[index].content, quote=False).replace('"', "&quot;")
    if index and tokens[index - 1].type == "link_open":
        return text
    return _ADDRESS.sub(r'<a href="\1">\1</a>', text)


class _Inline(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.startswith(("https://", "http://"))


_INLINE = _Inline("zero").enable(
    ["autolink", "backticks", "emphasis", "escape", "link", "strikethrough"]
)
_INLINE.inline.add_terminator_char("|")
_INLINE.inline.ruler.before("autolink", "reference", _read_reference)
_INLINE.add_render_rule("strong_open", _strong)
_INLINE.add_render_rule("strong_close", _strong)
_INLINE.add_render_rule("text", _text)
