"""HTML as plain data. The page is a tree of these, which the browser layer keeps the DOM equal to.

Here messages are put into words. Every string then passes through `escape`, so users' text stays
text. Only `picture` takes markup.
"""

from collections.abc import Iterator
from functools import cache
from html import escape
from typing import NamedTuple

from ninefold.text import in_words
from ninefold.view.html.commands import Command, Field, label_of

Attribute = str | int | bool | None

_VOID_TAGS = ("input", "img")


class Element(NamedTuple):
    """Holds either children or markup. A child that is None keeps its place, and shows nothing."""

    tag: str
    attributes: dict[str, str]
    children: "tuple[Element | None, ...]" = ()
    markup: str = ""
    action: Command | Field | None = None


Child = Element | str | None


def el(
    selector: str, /, *children: Child, does: Command | Field | None = None, **attributes: Attribute
) -> Element:
    """`el("p.note", "Hello", aria_live="polite")`. A false or None attribute is left out."""
    tag, classes = _split(selector)
    written = {"class": classes} if classes else {}
    if does:
        call = does.setter if isinstance(does, Field) else does
        written["data-do"], written["data-arg"] = label_of(call)
    for name, value in attributes.items():
        if isinstance(value, str):
            written[_spelt(name)] = in_words(value)
        elif value is not None and value is not False:
            written[_spelt(name)] = "" if value is True else str(value)
    if len(children) == 1 and isinstance(children[0], str):
        return Element(tag, written, markup=escape(in_words(children[0]), quote=False), action=does)
    wrapped = [el("span", child) if isinstance(child, str) else child for child in children]
    return Element(tag, written, tuple(wrapped), action=does)


def walk(element: Element) -> Iterator[Element]:
    """The element and all that it holds, in the order of the page."""
    waiting = [element]
    while waiting:
        element = waiting.pop()
        yield element
        waiting += filter(None, reversed(element.children))


def find_action(root: Element, name: str, arguments: str) -> Command | Field | None:
    """What the control does that the DOM labels with this `data-do` and `data-arg`."""
    for element in walk(root):
        attributes = element.attributes
        if element.action and (attributes["data-do"], attributes["data-arg"]) == (name, arguments):
            return element.action
    return None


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
