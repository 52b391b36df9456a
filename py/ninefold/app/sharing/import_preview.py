"""What the Import dialog shows of the thing that was pasted or dropped."""

from ninefold.app.catalog import look_of
from ninefold.app.parts import thumbnail
from ninefold.app.settings.players import styles_for
from ninefold.app.setup.fields import option_fields
from ninefold.app.sharing.import_box import ImportBox
from ninefold.app.state import App
from ninefold.core.match import Match
from ninefold.formats.backup import Backup
from ninefold.formats.incoming import Opened
from ninefold.formats.thread import Thread
from ninefold.text import joined, listed, msg, plural
from ninefold.text.messages import Message
from ninefold.view.html.commands import setter
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import labelled, select
from ninefold.view.speech import narration

_MOST_LINES = 200
_MOST_SPEAKERS = 20
_KINDS = {
    "record": msg("A record"),
    "link": msg("A link"),
    "command": msg("A pbmserv challenge"),
    "grid": msg("A grid to start from"),
}


def preview(app: App, box: ImportBox) -> list[Element | None]:
    found = box.found
    if isinstance(found, Backup):
        summary = plural(
            "A backup of {count} game. Yours are kept as well.",
            "A backup of {count} games. Yours are kept as well.",
            len(found.saves),
        )
        return [el("p", summary), _lines(found.problems)]
    if isinstance(found, Opened):
        length = plural("{count} move", "{count} moves", found.match.move_number(found.match.ply))
        title = joined([_KINDS[found.kind], length if found.match.ply else ""], " · ")
        return [_summary(app, title, found.match)]
    return _thread(app, box, found) if found else []


def _thread(app: App, box: ImportBox, thread: Thread) -> list[Element | None]:
    rules = thread.match.rules
    options = [] if box.continues else option_fields(rules.key, rules.chosen, box.set_option)
    played = [
        msg(
            "Line {line}: {name} plays {move}",
            line=m.line,
            name=narration.person_name(m.speaker),
            move=str(m.move),
        )
        for m in thread.played
    ]
    problems = [
        msg("Line {line}: {cause}", line=problem.line, cause=_with_name_shown(problem.message))
        for problem in thread.problems
    ]
    found = plural("{count} problem found", "{count} problems found", len(problems))
    standing = plural("{count} move will stand", "{count} moves will stand", len(played))
    return [
        _summary(app, msg("A comment thread"), thread.match),
        el("h3", found) if problems else None,
        _lines(problems),
        el("details", el("summary", standing), _lines(played)),
        el("div.fields", *_speakers(box, thread), *options),
    ]


def _with_name_shown(cause: str) -> str:
    """The referee gives a name as it was typed, and so it could reorder the sentence."""
    if not isinstance(cause, Message):
        return cause
    blanks = dict(cause.blanks)
    if "name" in blanks:
        blanks["name"] = narration.person_name(str(blanks["name"]))
    if isinstance(inner := blanks.get("cause"), str):
        blanks["cause"] = _with_name_shown(inner)
    return Message(cause.template, blanks)


def _speakers(box: ImportBox, thread: Thread) -> list[Element]:
    seated = box.seated()
    speakers = thread.speakers[:_MOST_SPEAKERS]
    most = max(min(len(speakers), thread.match.rules.seat_counts[-1]), len(seated))
    seats: dict[int | None, str] = {n: msg("Seat {number}", number=n + 1) for n in range(most)}
    seats[None] = msg("Bystander")
    fields = []
    for speaker in speakers:
        seat = seated.index(speaker) if speaker in seated else None
        choice = select(setter(box.set_seat, speaker), seats, seat)
        fields.append(labelled(narration.person_name(speaker), choice))
    return fields


def _summary(app: App, title: str, match: Match) -> Element:
    names = listed(narration.seat_names(match.seats))
    words = el(
        "div",
        el("h3", title),
        el("p", msg("{game}: {names}.", game=match.rules.title, names=names)),
        el("p", narration.status(look_of(match), match)),
    )
    return el("div.summary", thumbnail(match, styles_for(match.seats, app.settings.players)), words)


def _lines(lines: list[str]) -> Element | None:
    items = [el("li", line) for line in lines[:_MOST_LINES]]
    if (more := len(lines) - _MOST_LINES) > 0:
        items.append(el("li", plural("…and {count} more.", "…and {count} more.", more)))
    return el("ul.lines", *items) if items else None
