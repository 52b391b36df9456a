"""How many games each player has finished, and won."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ninefold.app.catalog import GAMES
from ninefold.app.parts import section
from ninefold.core.errors import RecordError
from ninefold.core.match import Seat
from ninefold.formats.record import read_outline
from ninefold.formats.save import Save
from ninefold.text import msg
from ninefold.view.html.elements import Element, el
from ninefold.view.speech.narration import person_name
from ninefold.view.speech.opponents import computer_label


def results_table(saves: Sequence[Save]) -> Element | None:
    played: Counter[Seat] = Counter()
    won: Counter[Seat] = Counter()
    for save in saves:
        if save.over and not save.puzzle:
            seats = _seats(save.record)
            played.update(set(seats))
            won.update({seat for index, seat in enumerate(seats) if index in save.winners})
    if not played:
        return None
    titles = msg("Player"), msg("Played"), msg("Won")
    head = el("tr", *(el("th", title, scope="col") for title in titles))
    rows = [
        el(
            "tr",
            el("th", el("bdi", _name(seat)), scope="row"),
            el("td", str(played[seat])),
            el("td", str(won[seat])),
        )
        for seat in sorted(played, key=lambda seat: (-played[seat], seat.level or 0, seat.name))
    ]
    return section(msg("Results"), el("table.results", el("thead", head), el("tbody", *rows)))


def _name(seat: Seat) -> str:
    if seat.level:
        return computer_label(seat.level)
    return person_name(seat.name)


@lru_cache(maxsize=20_000)  # more than storage holds, or every drawing would read them all again
def _seats(record: str) -> tuple[Seat, ...]:
    try:
        return read_outline(record, GAMES).seats
    except RecordError:
        return ()
