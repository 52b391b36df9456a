"""A pasted thread with its corrections. Nothing is saved until it is accepted."""

from ninefold.app.catalog import GAMES
from ninefold.app.library.store import Library
from ninefold.app.open_game import opening
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.formats.save import Save, open_save
from ninefold.formats.thread import Thread, read_thread


class Draft:
    def __init__(self, text: str, save: Save | None = None) -> None:
        """`save` is the game that the thread continues, if any."""
        self.text = text
        self.match = open_save(save, GAMES) if save else None
        self.thread: Thread | None = None
        self.error = ""
        self.seats: list[str] = []
        self.options: dict[str, str] = {}
        self._referee()

    def seated(self) -> list[str]:
        """The speakers who hold seats, in order."""
        if self.seats or not self.thread:
            return self.seats
        return [seat.name for seat in self.thread.match.seats]

    def set_option(self, name: str, value: str) -> None:
        self.options[name] = value
        self._referee()

    def set_seat(self, speaker: str, seat: int | None) -> None:
        seats = [name for name in self.seated() if name != speaker]
        if seat is not None:
            seats.insert(seat, speaker)
        self.seats = seats
        self._referee()

    def _referee(self) -> None:
        """Read the thread again with the corrections. A bad one leaves them there to be mended."""
        try:
            self.thread = read_thread(
                self.text, GAMES, self.match, seats=self.seats or None, options=self.options or None
            )
        except RecordError as error:
            self.error = error.message
        else:
            self.error = ""


def draft_of(text: str, library: Library) -> Draft:
    return Draft(text)


def accept(app: App, draft: Draft) -> None:
    if draft.thread:
        opening.receive(app, draft.thread.match, new_entry=True)
