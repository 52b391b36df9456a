"""A pasted grid as the start of a new game: a puzzle, or one of our own text boards."""

from collections.abc import Iterator

from ninefold.core.errors import IllegalMove, RecordError, quote
from ninefold.core.match import Match
from ninefold.core.rules import AnyRules
from ninefold.formats.grid.layout import EMPTY_MARKS, Layout, check_rectangle, find_layout
from ninefold.formats.record import Games
from ninefold.formats.setup import option_named, seats_for, with_default_players
from ninefold.formats.text import lines_of
from ninefold.formats.text_board import cell_width, short_codes
from ninefold.text import msg, plural

_EMPTY_UNLESS_A_PIECE = ("", "0", "x", *EMPTY_MARKS)


def read_grid(text: str, games: Games) -> Match | None:
    """A match that starts from the grid in the text, or None if there is no grid."""
    usual = [game(game.seat_counts[0], {}) for game in games.values()]
    layout = find_layout(lines_of(text), {code for rules in usual for code in _pieces(rules)})
    if layout is None:
        return None
    check_rectangle(layout)
    fitting = [rules for game in games.values() for rules in _fitting(game, layout)]
    filled = sum(cell not in _EMPTY_UNLESS_A_PIECE for row in layout.rows for cell in row.cells)
    fitting = [rules for rules in fitting if _unknown_cells(rules, layout) < max(filled, 2)]
    if not fitting:
        cause = plural(
            "No game is played on a grid with {rows} rows of {count} cell.",
            "No game is played on a grid with {rows} rows of {count} cells.",
            len(layout.rows[0].cells),
            rows=len(layout.rows),
        )
        raise RecordError(cause, layout.rows[0].line)

    # The pieces say which game it is. On an empty board only the spacing can.
    fitting.sort(
        key=lambda rules: (_unknown_cells(rules, layout), _is_spaced_otherwise(rules, layout))
    )
    errors = []
    for rules in fitting:
        if rules.key == fitting[0].key:
            try:
                return _start(rules, layout)
            except RecordError as error:
                errors.append(error)
    raise errors[0]


def _pieces(rules: AnyRules) -> dict[str, int]:
    """Each piece by its full code and by its short one."""
    spellings = [*enumerate(short_codes(rules)), *enumerate(rules.piece_codes)]
    return {code.lower(): piece for piece, code in spellings}


def _fitting(game: type[AnyRules], layout: Layout) -> Iterator[AnyRules]:
    """The game in each of its sizes that has this shape, the likeliest first."""
    width, height = len(layout.rows[0].cells), len(layout.rows)
    choices: list[dict[str, str]] = [{}]
    if size := option_named(game, "Size"):
        boxes = [(wide, width // wide) for wide in range(1, width + 1) if width % wide == 0]
        boxes.sort(key=lambda box: (sum(box), -box[0]))  # puzzles have squarish, wide boxes
        names = [f"{wide}x{tall}" for wide, tall in boxes]
        choices = [{size.name: name} for name in names if name in size.values]
    for chosen in choices:
        rules = game(game.seat_counts[0], chosen)
        wide, tall = rules.grid.box or (None, None)
        has_boxes = layout.box_width in (None, wide) and layout.box_height in (None, tall)
        if (rules.grid.width, rules.grid.height) == (width, height) and has_boxes:
            yield rules


def _unknown_cells(rules: AnyRules, layout: Layout) -> int:
    """How many cells hold something that is not of this game."""
    known = {*_pieces(rules), *_EMPTY_UNLESS_A_PIECE}
    return sum(cell.lower() not in known for row in layout.rows for cell in row.cells)


def _is_spaced_otherwise(rules: AnyRules, layout: Layout) -> bool:
    return layout.pitch is not None and layout.pitch != cell_width(rules) + 1


def _start(rules: AnyRules, layout: Layout) -> Match:
    """A match with the grid's pieces as its start, and the fewest seats."""
    pieces = _pieces(rules)
    texts = [(text, row.line) for row in layout.rows for text in row.cells]
    words = []
    for cell, (text, line) in enumerate(texts):
        if text.lower() in pieces:
            words.append(rules.start_word(cell, pieces[text.lower()]))
        elif text.lower() not in _EMPTY_UNLESS_A_PIECE:
            cause = msg(
                "{text} at {cell} is not a piece of {game} on a grid this size.",
                text=quote(text),
                cell=rules.grid.names[cell],
                game=rules.title,
            )
            raise RecordError(cause, line)
    game = type(rules)
    try:
        return Match(rules, seats_for(game, with_default_players(game)), words)
    except IllegalMove as error:
        line = texts[error.cells[0]][1] if error.cells else layout.rows[0].line
        raise RecordError(error.message, line) from None
