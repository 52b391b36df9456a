"""HTML as plain data. The page is a tree of these, which the browser layer keeps the DOM equal to.

Here messages are put into words. Every string then passes through `escape`, so users' text stays
text. Only `picture` takes markup.
"""

from functools import cache
from html import escape
from typing import NamedTuple

from ninefold.text import in_words

Attribute = str | int | bool | None

_VOID_TAGS = ("input", "img")


class Element(NamedTuple):
    """Holds either children or markup. A child that is None keeps its place, and shows nothing."""

    tag: str
    attributes: dict[str, str]
    children: "tuple[Element | None, ...]" = ()
    markup: str = ""


Child = Element | str | None


def el(selector: str, /, *children: Child, **attributes: Attribute) -> Element:
    """`el("p.note", "Hello", aria_live="polite")`. A false or None attribute is left out."""
    tag, classes = _split(selector)
    written = {"class": classes} if classes else {}
    for name, value in attributes.items():
        if isinstance(value, str):
            written[_spelt(name)] = in_words(value)
        elif value is not None and value is not False:
            written[_spelt(name)] = "" if value is True else str(value)
    if len(children) == 1 and isinstance(children[0], str):
        return Element(tag, written, markup=escape(in_words(children[0]), quote=False))
    wrapped = [el("span", child) if isinstance(child, str) else child for child in children]
    return Element(tag, written, tuple(wrapped))


@cache
def _split(selector: str) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    return tag, classes.replace(".", " ")


@cache
def _spelt(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def picture(selector: str, svg: str) -> Element:
    return el(selector)._replace(markup=svg)


def flag(value: bool) -> str:
    """ARIA spells its booleans out."""
    return "true" if value else "false"


def html(element: Element) -> str:
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in element.attributes.items())
    if element.tag in _VOID_TAGS:
        return f"<{element.tag}{attributes}>"
    inside = element.markup or "".join(html(child) for child in element.children if child)
    return f"<{element.tag}{attributes}>{inside}</{element.tag}>"
