"""Rematches by link. Each device works out the same Id, and with it the same start and seats."""

from dataclasses import replace

from ninefold.app.catalog import GAMES
from ninefold.app.friends.join_dialog import ask_who_is_here
from ninefold.app.library.store import Library
from ninefold.app.open_game import opening
from ninefold.app.open_game.tally import wins_with
from ninefold.app.setup.starts import start_again
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.core.match import LONGEST_NAME, Match
from ninefold.core.patterns import pattern
from ninefold.formats.record import read_outline
from ninefold.formats.save import ByLink, Save

_REMATCH = pattern(r"(.+)-r([1-9][0-9]{0,5})")
_LONGEST_STEM = LONGEST_NAME - len("-r999999")


def rematch_by_link(app: App, by_link: ByLink) -> None:
    """Start the rematch, or go to it if it has begun. Both friends may press the button."""
    match = app.game.match
    match_id = rematch_id(match.id)
    if begun := saves_of(app.library, match.rules.key, match_id):
        opening.resume(app, begun[0].slot)
    elif by_link.seats:
        seats = [*match.seats[1:], match.seats[0]]
        again = Match(match.rules, seats, start_again(match, match_id), id=match_id)
        opening.begin(app, save_for_rematch(app, again, app.game.save))
    else:
        ask_who_is_here(app)


def rematch_id(game_id: str) -> str:
    """`abc` is followed by `abc-r1`, and that by `abc-r2`."""
    if found := _REMATCH.fullmatch(game_id):
        return f"{found[1]}-r{int(found[2]) + 1}"
    return f"{game_id[:_LONGEST_STEM]}-r1"


def saves_of(library: Library, game: str, game_id: str) -> list[Save]:
    """The saves that have exactly this Id, the latest first."""
    return [save for save in library.possible_copies(game_id) if _is_of(save, game, game_id)]


def game_before(library: Library, match: Match) -> Save | None:
    """The game by link of which this one is the rematch, if this device played in it."""
    found = _REMATCH.fullmatch(match.id)
    if not found:
        return None
    earlier_id = found[1] if found[2] == "1" else f"{found[1]}-r{int(found[2]) - 1}"
    for save in saves_of(library, match.rules.key, earlier_id):
        if save.by_link and save.by_link.seats and len(save.styles) == len(match.seats):
            return save
    return None


def save_for_rematch(app: App, match: Match, before: Save) -> Save:
    """Everybody moves up one seat, with their colour and their wins."""
    assert before.by_link is not None
    count, known = len(before.styles), read_outline(before.record, GAMES).seats
    # A game can end before a friend's name has reached the others.
    match.seats = tuple(
        known[(index + 1) % count] if seat.is_unnamed else seat
        for index, seat in enumerate(match.seats)
    )
    seats = tuple(sorted((seat - 1) % count for seat in before.by_link.seats))
    wins = wins_with(before, before.winners)
    return replace(
        opening.new_save(app, match),
        styles=(*before.styles[1:], before.styles[0]),
        tally=(*wins[1:], wins[0]),
        by_link=ByLink(seats, None),
    )


def _is_of(save: Save, game: str, game_id: str) -> bool:
    try:
        outline = read_outline(save.record, GAMES)
    except RecordError:
        return False
    return (outline.game, outline.id) == (game, game_id) and not save.puzzle
