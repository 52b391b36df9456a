"""The questions that the move box answers, so that a game can be followed by ear."""

from collections.abc import Callable

from ninefold.core import notation
from ninefold.core.bits import members
from ninefold.core.errors import IllegalMove, quote
from ninefold.core.grid import Group
from ninefold.core.match import Match
from ninefold.core.rules import EMPTY
from ninefold.view.look import AnyLook
from ninefold.view.scene import Scene, cells_holding
from ninefold.view.speech import narration

QUESTIONS = {
    "row 3": "what a row holds",
    "column B": "what a column holds",
    "box B3": "what the box round a cell holds",
    "B3": "what is in a cell",
    "fits B3": "what may go in a cell",
    "where 5": "where a piece stands",
    "last": "the last move",
    "score": "the scores and claims",
    "turn": "whose turn it is",
}
_FILLERS = ("what", "whats", "what's", "what’s", "whose", "is", "are", "in", "at", "the", "move")


class Oracle:
    """Answers from the same scene as the board, so it can tell no more than the board shows."""

    def __init__(self, look: AnyLook, match: Match, scene: Scene) -> None:
        self._look = look
        self._match = match
        self._scene = scene
        self._rules = match.rules
        self._grid = match.rules.grid

    def answer(self, text: str) -> str | None:
        """None if the text is no question. Raises IllegalMove for one that names nothing."""
        words = [word for word in notation.parts(text.rstrip("? ")) if word not in _FILLERS]
        topic, rest = (words[0], words[1:]) if words else ("help", [])
        about = "".join(rest)
        answers: dict[str, Callable[[], str]] = {
            "help": self._help,
            "row": lambda: self._group(self._line(self._grid.rows, "row", about)),
            "column": lambda: self._group(self._line(self._grid.columns, "column", about)),
            "box": lambda: self._group(self._box(about)),
            "fits": lambda: self.fits(self._grid.parse(about)),
            "where": lambda: self._where(rest),
            "last": lambda: narration.last_move(self._look, self._match),
            "score": self._score,
            "turn": lambda: narration.headline(self._look, self._match) + ".",
        }
        topic = {"col": "column", "coaster": "box", "scores": "score"}.get(topic, topic)
        if topic in answers:
            return answers[topic]()
        if not rest and topic.upper() in self._grid.names:
            return self.cell(self._grid.parse(topic)) + "."
        return None

    def cell(self, cell: int) -> str:
        return f"{self._grid.names[cell]}, {narration.content(self._rules, self._scene, cell)}"

    def fits(self, cell: int) -> str:
        position = self._match.position
        if position.pieces[cell] != EMPTY:
            return self.cell(cell) + "."
        if self._look.keeps_secrets(position):
            return "Dead cells are hidden in this game, so that is for you to work out."
        names = [self._rules.piece_names[piece] for piece in self._look.fits(position, cell)]
        return f"{self._grid.names[cell]} can take {', '.join(names) or 'nothing'}."

    def _help(self) -> str:
        return f"Type a move, undo, redo or hint. Or ask: {', '.join(QUESTIONS)}."

    def _line(self, lines: list[Group], kind: str, label: str) -> Group:
        for line in lines:
            if line.label.lower() == label:
                return line
        span = f"They run from {lines[0].label} to {lines[-1].label}."
        raise IllegalMove(f"There is no {kind} {quote(label)}. {span}")

    def _box(self, about: str) -> Group:
        """By a cell in it, or by its number in reading order."""
        boxes = self._grid.boxes
        if not boxes:
            raise IllegalMove(f"{self._rules.title} has no boxes.")
        numbered = {str(number): box for number, box in enumerate(boxes, 1)}
        return numbered.get(about) or self._grid.groups_of[self._grid.parse(about)][-1]

    def _group(self, group: Group) -> str:
        cells = "; ".join(self.cell(cell).replace(",", "") for cell in group.cells)
        seat = dict(self._look.claims(self._match.position)).get(group)
        owner = (
            "" if seat is None else f" Claimed by {narration.seat_names(self._match.seats)[seat]}."
        )
        return f"{group.kind.capitalize()} {group.label}: {cells}.{owner}"

    def _where(self, words: list[str]) -> str:
        """A part of a name finds all its pieces: "red" finds red 1, red 2 and red 3."""
        rules, found, known = self._rules, [], False
        for piece, name in enumerate(rules.piece_names):
            spellings = {*name.lower().split(), rules.piece_codes[piece].lower()}
            if words and spellings.issuperset(words):
                known = True
                cells = members(cells_holding(self._scene.pieces, piece))
                if places := [self._grid.names[cell] for cell in cells]:
                    found.append(f"{name} at {narration.listed(places)}")
        if not known:
            example = f"Try: where {rules.piece_names[1]}."
            raise IllegalMove(f"No piece is called {quote(' '.join(words))}. {example}")
        return "; ".join(found) + "." if found else f"No {' '.join(words)} is on the board."

    def _score(self) -> str:
        names = narration.seat_names(self._match.seats)
        said = [narration.scores(self._look, self._match)]
        claims = self._look.claims(self._match.position)
        for seat, name in enumerate(names):
            if groups := [f"{g.kind} {g.label}" for g, owner in claims if owner == seat]:
                said.append(f"{name} holds {narration.listed(groups)}.")
        return " ".join(said)
