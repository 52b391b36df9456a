"""The end of a link in a game between friends, `&from=2`, which names the seat that sent it."""

from typing import NamedTuple

from ninefold.core.patterns import pattern

# Mail may wrap a link anywhere, and quote its lines. A `from` before the "#" is some other site's.
_GAP = r"[\s>\u00ad\u200b]{0,12}"
_FROM = pattern(_GAP.join(["&(?:amp;)?", *"from=", "([0-9]?)"]))


class Sender(NamedTuple):
    seat: int | None  # None for somebody who only watches, or if the number was cut off


def with_sender(fragment: str, sender: Sender) -> str:
    return f"{fragment}&from={0 if sender.seat is None else sender.seat + 1}"


def read_sender(text: str) -> Sender | None:
    """Who sent the link in an address, a fragment or a message. None for an ordinary link."""
    found = _FROM.search(text, text.find("#") + 1)
    if not found:
        return None
    number = int(found[1] or 0)
    return Sender(number - 1 if number else None)
