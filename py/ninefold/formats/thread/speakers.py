"""Who said what in a pasted thread, as blogs, mail and chat programs mark it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ninefold.core import notation
from ninefold.core.match import LONGEST_NAME, clean_name
from ninefold.core.patterns import pattern
from ninefold.formats.thread.mentions import CELL, Mention, MoveFinder

_HEAD = 2 * LONGEST_NAME  # how far into a line its speaker and date can reach
_MOST_WORDS = 4  # in a name
_MOVE_ROOM = 50  # characters enough for any one move

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th)?\b"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? )?"
_DATE = (
    rf"{_WEEKDAY}(?:(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})(?:,? [0-9]{{4}})?"
    r"|[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4})|today|yesterday"
)
_TIME = (
    r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[ap]\.?m\b\.?)?"
    r"|(?:[0-9]{1,3}|an?) (?:min|minute|hour|day|week|month|year)s? ago"
)
_WHEN = rf"[\[(]?\b(?:on |at )?(?:(?:{_DATE})(?:,? (?:at )?(?:{_TIME}))?|{_TIME})[\])]?"
_WHEN_FIRST = pattern(rf"(?:{_WHEN}[-–—,:·• ]{{0,4}}){{1,3}}", re.IGNORECASE)
_WHEN_LAST = pattern(rf"[-–—,·•| ]{{1,4}}{_WHEN}(?=:|$)", re.IGNORECASE)
_HAS_TIME = pattern(_TIME, re.IGNORECASE)
_BULLET = pattern(r"(?:[-*•]|#?[0-9]{1,4}[.)]) ")
_ADDRESS = pattern(r" ?<[^<> ]{1,80}@[^<> ]{1,80}>")
_WEB_ADDRESS = pattern(r"\b(?:https?://|www\.)\S+")
_LABELS = [  # "From: Ann", "Ann said...", "Ann:" and "<ann>"
    pattern(r"from: (?P<name>.+)", re.IGNORECASE),
    pattern(r"(?P<name>[^:]+?) (?:said|says|wrote|writes|replied)(?: ?(?::|\.\.\.|…)|$)"),
    pattern(r"(?P<name>[^:\uff1a]+)[:\uff1a](?!//)"),
    pattern(r"<(?P<name>[^<> ]+)> "),
]
_LOOSE_LABELS = [  # "Ann - ", "Ann plays ", and "Ann" alone on a line
    pattern(r"(?P<name>[^:>]+?)(?: [-–—] |> | (?:plays|played|puts|places|moves) )"),
    pattern(r"(?P<name>[^.!?,]+)$"),
]
_WRAPPED_END = pattern(
    rf"(?P<margin>\n[> ]{{0,9}})(?P<end>(?:\([0-9]\) )?to {CELL}|(?<= to\n){CELL}(?![-:=]))",
    re.IGNORECASE,
)
_NEXT_SPEAKER = pattern(r" [^\W\d_]{2,30}: ")
_EMPHASIS = pattern(r"[*`]|\b_|_\b")
_PARTICLE = pattern(r"al|bin|d[aeiu]|de[lr]|from|l[ae]|of|the|v[ao]n")
# People put a colon after "My move" too. These words are common there, and rare in names.
_TALK = pattern(
    r"(?<!\S)(?:i|i['’](?:ll|m|ve)|my|mine|your|as|by|see|it|is|are|this|that|here|here['’]s|goes"
    r"|moves?|turn|play|plays|playing|try|instead|then|next|now|also|and|but|ok|okay|oops|sorry"
    r"|well|right|fine|hmm+|first|second|third|finally|again|correction|edit|update|note|p\.?s\.?"
    r"|re|subject|date|sent|to|cc|reply|score|scores|round|thanks|warning|btw|anyway|actually"
    r"|hint|rules?)(?![^\s,!])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Offer:
    """A mention of a move, with its line and who wrote it."""

    line: int
    speaker: str  # "" before anybody is named
    mention: Mention


def name_key(name: str) -> str:
    """A name without its letter case and spacing, for comparing it with another."""
    return notation.tidy(name).casefold()


def find_offers(
    lines: Sequence[str], finder: MoveFinder, known: Sequence[str], *, loosely: bool = False
) -> Iterator[Offer]:
    """Every mention of a move, under whoever last spoke.

    `known` names need no guessing. `loosely` also trusts labels that are often only talk.
    """
    speakers = _SpeakerFinder(finder, known, _LABELS + _LOOSE_LABELS if loosely else _LABELS)
    author = speaker = previous = ""
    for number, line in enumerate(_unwrapped(lines), 1):
        text = " ".join(line.split())
        is_quoted = text.startswith(">")
        if text and not is_quoted:
            speaker = author  # somebody who was quoted speaks only inside the quotation
        for said in _split_at_speakers(text.lstrip("> "), finder):
            name, words = speakers.split(said, previous)
            previous = "" if name else said
            speaker = name or speaker
            author = author if is_quoted else speaker
            for mention in finder.mentions(_plain(_WEB_ADDRESS.sub("", words))):
                echo = is_quoted or mention.may_be_remark
                yield Offer(number, speaker, replace(mention, may_be_remark=echo))


def _unwrapped(lines: Sequence[str]) -> list[str]:
    """The same lines, with the end of a move that mail wrapped put back beside its beginning."""
    text = "\n".join(line.rstrip() for line in lines)
    return _WRAPPED_END.sub(r" \g<end>\g<margin>", text).split("\n")


def _split_at_speakers(line: str, finder: MoveFinder) -> Iterator[str]:
    """A line, cut where a move is followed by another name and move: pasting can lose breaks."""
    start = 0
    for found in _NEXT_SPEAKER.finditer(line):
        before = line[max(start, found.start() - _MOVE_ROOM) : found.start()]
        after = finder.move_span(_plain(line[found.end() : found.end() + _MOVE_ROOM]))
        if after and after[0] == 0 and finder.move_span(_plain(before)):
            yield line[start : found.start()]
            start = found.start() + 1
    if line:
        yield line[start:]


def _plain(text: str) -> str:
    return " ".join(_EMPHASIS.sub("", notation.plain(text)).split())


def _is_sentence(name: str) -> bool:
    """Whether only the first word has a capital, as in a sentence and unlike a name."""
    first, *others = name.split()
    return first.istitle() and any(
        word.isalpha() and word.islower() and not _PARTICLE.fullmatch(word) for word in others
    )


class _SpeakerFinder:
    """Finds the name at the start of a line, and remembers how each name was first spelled."""

    def __init__(
        self, finder: MoveFinder, known: Sequence[str], labels: Sequence[re.Pattern[str]]
    ) -> None:
        self._finder = finder
        self._labels = labels
        self._known = sorted(filter(None, known), key=len, reverse=True)
        self._spellings = {name_key(name): name for name in known}

    def split(self, line: str, previous: str) -> tuple[str, str]:
        """The speaker that a line names, or "", and the rest of the line."""
        head, tail = line[:_HEAD].replace("**", ""), line[_HEAD:]
        for name in self._known:
            if head[: len(name) + 1].casefold() in (f"{name}:".casefold(), name.casefold()):
                return name, head[len(name) + 1 :] + tail
        if bullet := _BULLET.match(head):
            head = head[bullet.end() :]
        if when := _WHEN_FIRST.match(head):
            head = head[when.end() :]
            if not head and _HAS_TIME.search(when[0]):
                return self._name(previous), tail  # a name, with the time on the line below
        when = _WHEN_LAST.search(head.partition(": ")[0])
        if when and (_HAS_TIME.search(when[0]) or head[when.end() :]):
            head = f"{head[: when.start()]}:{head[when.end() + 1 :]}"
        return self._split_label(head, tail)

    def _split_label(self, head: str, tail: str) -> tuple[str, str]:
        for label in self._labels:
            found = label.match(head)
            if found and not self._is_part_of_move(head, found):
                name = self._name(_ADDRESS.sub("", found["name"]))
                if name:
                    return name, head[found.end() :] + tail
        if head and name_key(head) in self._spellings:
            return self._name(head), tail
        return self._split_overlong(head + tail)

    def _split_overlong(self, line: str) -> tuple[str, str]:
        """Find a name that is past the limit, or its moves would go to the speaker before it."""
        for label in _LABELS if len(line) > LONGEST_NAME else ():
            found = label.match(line)
            name = clean_name(_ADDRESS.sub("", found["name"][:_HEAD])) if found else ""
            if found and len(name) > LONGEST_NAME and self._reads_as_name(found["name"]):
                return name, line[found.end() :]
        return "", line

    def _is_part_of_move(self, head: str, label: re.Match[str]) -> bool:
        """Whether a label belongs to a move, as in `Cat: B3`. In `Cat: B3-5` it is a name."""
        first = self._finder.move_span(_plain(head))
        before = len(_plain(label[0]))
        if first is None or first[0] >= before:
            return False
        after = self._finder.move_span(_plain(head[label.end() :]))
        return first[1] < before or after is None or after[0] > 0

    def _name(self, text: str) -> str:
        """The name as it was first spelled, or "" if the text is not a name."""
        name = clean_name(text[:_HEAD])
        key = name_key(name)
        is_new = key not in self._spellings
        if is_new and (len(name) > LONGEST_NAME or not self._reads_as_name(name)):
            return ""
        return self._spellings.setdefault(key, name)

    def _reads_as_name(self, text: str) -> bool:
        key = name_key(text)
        if not key or key.isdigit() or len(text.split()) > _MOST_WORDS:
            return False
        return not (
            _TALK.search(text) or self._finder.move_span(_plain(text)) or _is_sentence(text)
        )
