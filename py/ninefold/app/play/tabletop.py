"""A tablet lying flat: which edge each seat is at."""

from ninefold.app.activities.permissions import Allowed
from ninefold.app.state import App

_SIDES = {  # by the number of seats: how far round each one sits, clockwise from the near edge
    2: (0, 180),
    3: (0, 90, 180),
    4: (0, 90, 180, 270),
    5: (0, 0, 90, 180, 270),
    6: (0, 0, 90, 180, 180, 270),
}
_SIDEWAYS: dict[int, tuple[int, ...]] = {2: (90, 270), 3: (0, 90, 270)}


def could_use_tabletop(app: App) -> bool:
    game = app.game
    return app.surroundings.is_tablet and game.allows(Allowed.TABLETOP) and len(game.people) > 1


def on_tabletop(app: App) -> bool:
    return app.settings.tabletop and could_use_tabletop(app)


def sides(app: App) -> tuple[int, ...]:
    """The short edges are filled first, which leaves the board as large as it can be."""
    seats = len(app.game.match.seats)
    if not on_tabletop(app):
        return (0,) * seats
    return (_SIDEWAYS if app.surroundings.landscape else {}).get(seats, _SIDES[seats])


def movers_side(app: App) -> int:
    """Where the person sits who moves next, or who won."""
    match, people = app.game.match, app.game.people
    first = match.turn if match.turn is not None else next(iter(match.winners), 0)
    in_order = [(first + step) % len(match.seats) for step in range(len(match.seats))]
    return sides(app)[next((seat for seat in in_order if seat in people), 0)]


def side_that_pieces_face(app: App) -> int:
    return movers_side(app) if app.settings.turn_pieces else 0
