"""Finding moves in a line of ordinary talk. Whether they are legal is for the referee."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ninefold.core.patterns import pattern
from ninefold.core.placement import PlacementRules
from ninefold.core.rules import AnyRules

END = "end"
RESIGN = "resign"

# Every repeat is bounded, so a line takes time in proportion to its length.
CELL = r"(?<![\w'’])(?:(?:a[a-j]|[a-z])[0-9]{1,2}|[0-9]{1,2}(?:a[a-j]|[a-z]))(?!\w)"
_NUMBER = r"[0-9]{1,2}(?!\w)"
_BRACKETED = r" ?[(\[] ?#?[0-9]{1,2} ?[)\]]"
_ARROW = r"-{1,2}>|=>|→|@"
_PLACE = r"(?:(?:the )?(?:cell|square) )?"
_TO = rf"(?:(?:goes )?(?:to|at|on|in|into|onto)\b:?|{_ARROW})"
_SWAP = rf"(?P<cell>{CELL}) ?(?:-|<-?>|↔|/|(?:and|with|for|to)\b) ?(?P<other>{CELL})"
_WORD = (
    rf"(?P<word>(?:^|(?<=[.,;!])) ?(?:i {RESIGN}|(?:i )?{END}(?: of)?(?: my)?(?: turn)?)"
    rf"(?= ?(?:[.,;!]|$))|^{RESIGN}[.!]?$|\b{RESIGN}-[01]\b)"
)
_POINTING = pattern(r"\b(?:your|his|her|their|my|that|the|['’]s) \Z", re.IGNORECASE)
_STANDING = pattern(r"\b(?:at|on|in)\b", re.IGNORECASE)
_NO_ARTICLE = r"(?<!\ba )(?<!\bmy )(?<!the )(?<!our )(?<!his )(?<!her )"
_NOT_A_PIECE = r"(?!(?:next|close|near|due|back|up|down|forward|reply|response|answer) )"


@dataclass(frozen=True)
class Mention:
    """Words that offer a move. With neither a cell nor a word, they only look like one."""

    text: str
    cell: str = ""
    names: tuple[str, ...] = ()  # of the piece, or the other cell of a swap
    number: str = ""
    word: str = ""  # END or RESIGN, with or without its seat
    may_be_remark: bool = False  # "your goat at C3" is no move if the goat is there

    @property
    def notation(self) -> str:
        return "-".join(filter(None, [self.cell, *self.names[:1], self.number]))


class MoveFinder:
    """Finds the moves of any of some games."""

    def __init__(self, candidates: Sequence[AnyRules]) -> None:
        placing = [rules for rules in candidates if isinstance(rules, PlacementRules)]
        spellings = {spelling for rules in placing for spelling in rules.spellings}
        words = {spelling for spelling in spellings if len(spelling) > 1}
        name = _any_word(word for word in words if "-" not in word)
        family = _any_word(word.partition("-")[0] for word in words if "-" in word)
        letters = "".join(sorted(each for each in spellings - words if each.isalpha())).upper()
        symbol = rf"(?:{_NUMBER}|(?-i:[{letters}])(?![\w'’]))" if letters else _NUMBER

        moves = _placements(name, family, symbol) if placing else [_SWAP]
        self._moves = [re.compile(move, re.IGNORECASE) for move in [*moves, _WORD]]
        unnamed = "|".join(re.sub(r"\(\?P<\w+>", "(?:", each.pattern) for each in self._moves)
        self._any_move = re.compile(unnamed, re.IGNORECASE)
        stem = rf"\b(?:{'|'.join(sorted({re.escape(word[:3]) for word in words})) or '(?!)'})"
        near_misses = _near_placements(f"(?:{name}|{family})", stem) if placing else _NEAR_SWAPS
        self._near_miss = re.compile("|".join(near_misses), re.IGNORECASE)

    def move_span(self, text: str) -> tuple[int, int] | None:
        """Where the first move begins and ends."""
        found = self._any_move.search(text)
        return found.span() if found else None

    def mentions(self, text: str) -> Iterator[Mention]:
        done = 0
        for found in self._any_move.finditer(text):
            yield from self._near_misses(text[done : found.start()], after_move=done > 0)
            parts = next(filter(None, (move.match(text, found.start()) for move in self._moves)))
            yield _mention(parts)
            done = found.end()
        yield from self._near_misses(text[done:], after_move=done > 0)

    def _near_misses(self, text: str, *, after_move: bool) -> Iterator[Mention]:
        for found in self._near_miss.finditer(text):
            yield Mention(found[0].strip(" .,;"))
        if after_move and text.strip(" .,;").lower() == END:
            yield Mention(END, word=END)


def _any_word(words: Iterable[str]) -> str:
    choices = "|".join(map(re.escape, sorted(set(words))))
    return rf"(?<![^\W_])(?:{choices})(?![^\W\d])" if choices else "(?!)"


def _placements(name: str, family: str, symbol: str) -> list[str]:
    names = rf"{name}(?: ?/ ?{name}){{0,3}}"
    sized = rf"{family}(?:{_BRACKETED}|[ -]?{_NUMBER})"
    numbered = rf"\b[0-9]{{1,2}} ?\({names}\)"
    before = rf"{names}(?:{_BRACKETED}| ?#?{_NUMBER})?|{sized}|{numbered}"
    after = rf"{names}(?:{_BRACKETED})?|{sized}|{numbered}"
    cell = rf"(?P<cell>{CELL})"
    alone = r"(?= ?(?:[.,;!]|$))"
    return [
        # CAT (3) to 1E
        rf"(?P<piece>{before}) ?(?:{_TO}|--?|[:=])? ?{_PLACE}{cell}(?!-[0-9]\b)",
        # E1-cat, unless the cat is on its way to another cell
        rf"{cell} ?(?:-|[:=]|{_ARROW})? ?(?P<piece>{after})(?! ?(?:{_TO}) ?{CELL})",
        # B3-5, or B3 5 at the end of a clause
        rf"{cell}(?: ?(?:-|[:=]|{_ARROW}) ?| (?={symbol}{alone}))(?P<piece>{symbol})(?!-\w)",
        # a 5 in B3
        rf"(?<![\w.:/-])\(?(?P<piece>{symbol})\)?(?: ?{_TO} ?{_PLACE}|-){cell}(?!-\w)",
    ]


def _near_placements(name: str, stem: str) -> list[str]:
    """What looks like a placement in the text that is left between the real ones."""
    near_cell = r"\b(?:[a-z]{1,2}[0-9]{1,3}|[0-9]{1,3}[a-z])\b"
    one_word = rf"(?:\w{{1,30}}(?: {_TO}|[-:]|) ?)?"
    gap = r"[^.;!?]{0,40}?"
    rest = r"[^.;!?]{0,30}"
    return [
        rf"{near_cell}(?:-| ?= ?)(?!-)[\w?-]{{0,30}}",  # B3-x
        r"\b[a-z]-[0-9]\b",  # B-5
        rf"{CELL}(?:[/,.]| ?\(| ?: ?)[0-9]\b\)?",  # B3/5
        rf"\b[0-9]:? {CELL}",  # 5 B3
        rf"\b[^\W\d]{{1,30}}{_BRACKETED} ?(?:{_TO}|[-:=])? ?{CELL}",  # zebra (4): C3
        rf"{_NOT_A_PIECE}\b\w{{1,30}} ?(?:to\b|{_ARROW}) ?{CELL}",  # zebra to C3
        rf"{stem}\w{{0,12}}(?: {_TO})?[-:]? ?{CELL}",  # flamngo C3
        rf"{name}{_BRACKETED} ?(?:{_TO}|[-:=]){rest}",  # goat (2) to the corner
        rf"{_NO_ARTICLE}{name} ?(?:to\b|{_ARROW}){rest}",  # goat to 33
        rf"{name} (?:to|at|on|in) (?:row|column|[a-z]?[ -]?[0-9]{{1,2}}[ -]?[a-z]?$){rest}",
        rf"{name}{gap}{CELL}|{CELL}{gap}{name}",  # my goat over there on C3
        rf"(?:^|(?<=;))[ ,]{{0,2}}{one_word}{CELL}(?=[ .!]{{0,3}}(?:[;,]|$))",  # and C3
    ]


_NEAR_SWAPS = [rf"{CELL}-\w{{0,30}}", rf"\b\w{{1,30}}-{CELL}", rf"\bswap\w{{0,4}} {CELL}"]


def _mention(found: re.Match[str]) -> Mention:
    parts = found.groupdict()
    text = found[0].strip()
    if "word" in parts:
        word = re.search(rf"{RESIGN}(-[01])?|{END}", text.lower())
        return Mention(text, word=word[0] if word else "")
    if "other" in parts:
        return Mention(text, parts["cell"], (parts["other"],))
    lead_in = found.string[max(0, found.start() - len("their ")) : found.start()]
    return Mention(
        text,
        parts["cell"],
        tuple(re.findall(r"[^\W\d_]+", parts["piece"].lower())),
        "".join(re.findall(r"[0-9]+", parts["piece"])),
        may_be_remark=bool(_POINTING.search(lead_in) and _STANDING.search(text)),
    )
