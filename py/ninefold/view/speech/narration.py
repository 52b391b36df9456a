"""The game in sentences, for the status line, the screen reader and a picture's alt text."""

import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase

from ninefold.core.bits import holds
from ninefold.core.match import Match, Seat
from ninefold.core.rules import EMPTY, AnyRules
from ninefold.view.look import AnyLook
from ninefold.view.scene import DEAD, Scene


def count(number: int, unit: str) -> str:
    return f"{number} {unit}" if number == 1 else f"{number} {unit}s"


def listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """Computers are lettered where there are several."""
    several = sum(1 for seat in seats if seat.level) > 1
    letters = iter(ascii_uppercase)
    names = []
    for seat in seats:
        if seat.level:
            names.append(f"Computer {next(letters)}" if several else "Computer")
        else:
            names.append(_isolated(seat.name))
    return names


def _isolated(name: str) -> str:
    """A right-to-left name must not reorder the sentence round it."""
    reorders = ("R", "AL", "RLO", "RLE", "RLI", "LRO")
    if any(unicodedata.bidirectional(char) in reorders for char in name):
        return f"\u2068{name}\u2069"
    return name


def headline(look: AnyLook, match: Match) -> str:
    """Whose turn it is, or who won."""
    names = seat_names(match.seats)
    if match.turn is not None:
        detail = look.turn_detail(match.position)
        return f"{names[match.turn]}’s turn" + (f", {detail}" if detail else "")
    winners = [names[seat] for seat in match.winners]
    if len(winners) > 1:
        return f"{listed(winners)} share the win"
    if winners:
        return f"{winners[0]} wins"
    return "Nobody wins" if len(names) > 1 else "Game over"


def ending(look: AnyLook, match: Match) -> str:
    position = match.position
    if position.resigned is not None:
        return "The other player resigned."
    if position.winners and not match.winners:
        return "It is complete, but a practice game cannot be won."
    return look.ending(position)


def scores(look: AnyLook, match: Match) -> str:
    pairs = zip(seat_names(match.seats), match.scores, strict=True)
    return ", ".join(f"{name} {count(score, look.score_unit)}" for name, score in pairs) + "."


def last_move(look: AnyLook, match: Match) -> str:
    """The move before the cursor, and all that came of it."""
    if match.ply == 0:
        return "No move has been made yet."
    score = f" Score: {scores(look, match)}" if points_gained(look, match) else ""
    return f"{last_deed(look, match)}.{score}"


def last_deed(look: AnyLook, match: Match) -> str:
    names = seat_names(match.seats)
    before, after = match.positions[match.ply - 1], match.position
    if after.resigned is not None:
        return f"{names[after.resigned]} resigned"
    assert before.turn is not None
    said = f"{names[before.turn]} {look.deed(before, match.line[match.ply - 1])}"
    if claims := look.claims(after)[len(look.claims(before)) :]:
        said += f", claiming {listed([f'{group.kind} {group.label}' for group, _ in claims])}"
    if gain := points_gained(look, match):
        said += f", for {count(gain, 'point')}"
    return said


def points_gained(look: AnyLook, match: Match) -> int:
    """By the last move. A score that only counts moves is no news."""
    gain = sum(match.scores) - sum(match.positions[match.ply - 1].scores)
    return gain if look.score_unit == "point" else 0


def content(rules: AnyRules, scene: Scene, cell: int) -> str:
    if scene.pieces[cell] != EMPTY:
        return rules.piece_names[scene.pieces[cell]]
    return "dead" if holds(scene.marks.get(DEAD, 0), cell) else "empty"


def alt_text(look: AnyLook, match: Match, scene: Scene) -> str:
    rules = match.rules
    grid = rules.grid
    rows = [
        f"Row {row.label}: {', '.join(content(rules, scene, cell) for cell in row.cells)}."
        for row in grid.rows
    ]
    board = f"{rules.title}, {grid.width} by {grid.height}, after {count(match.ply, 'move')}."
    return " ".join([board, f"{headline(look, match)}.", *rows])
