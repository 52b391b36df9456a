"""What is in the import box, and what was made of it. Nothing changes until it is accepted."""

from ninefold.app.catalog import GAMES
from ninefold.core.errors import RecordError
from ninefold.core.match import Match
from ninefold.formats.incoming import Incoming, decode, read_anything
from ninefold.formats.thread import Thread, read_thread


class ImportBox:
    def __init__(self, open_match: Match | None = None) -> None:
        self.open_match = open_match  # the game that a thread may continue
        self.text = ""
        self.file_name = ""
        self.found: Incoming | None = None
        self.error = ""
        self.continues = False
        self.seats: list[str] = []
        self.options: dict[str, str] = {}

    def take_text(self, text: str) -> None:
        self._read(text, file_name="")

    def _read(self, text: str, file_name: str) -> None:
        self.text, self.file_name = text, file_name
        self.seats, self.options = [], {}
        self.found, self.error = None, ""
        if not text.strip() and not file_name:
            return
        if self.continues:
            self._referee()
            return
        try:
            self.found = read_anything(text, GAMES)
        except RecordError as error:
            self.error = error.message

    def take_file(self, name: str, content: bytes) -> None:
        try:
            self._read(decode(content), name)
        except RecordError as error:
            self.text, self.file_name, self.found, self.error = "", name, None, error.message

    @property
    def holds_thread(self) -> bool:
        return isinstance(self.found, Thread)

    def seated(self) -> list[str]:
        """The speakers who hold seats, in order."""
        if self.seats or not isinstance(self.found, Thread):
            return self.seats
        return [seat.name for seat in self.found.match.seats]

    def set_continues(self, on: bool) -> None:
        self.continues = on
        self._read(self.text, self.file_name)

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
        match = self.open_match if self.continues else None
        try:
            self.found = read_thread(
                self.text, GAMES, match, seats=self.seats or None, options=self.options or None
            )
        except RecordError as error:
            self.error = error.message
        else:
            self.error = ""
