"""What the referee made of a thread, with the fields that correct it."""

from ninefold.app.comments.draft import Draft
from ninefold.app.setup.fields import option_fields
from ninefold.app.sharing.summaries import line_list, match_summary
from ninefold.app.state import App
from ninefold.formats.thread import Thread
from ninefold.text import msg, plural
from ninefold.text.messages import Message
from ninefold.view.html.commands import setter
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import labelled, select
from ninefold.view.speech import narration

_MOST_SPEAKERS = 20


def thread_preview(app: App, draft: Draft) -> list[Element | None]:
    thread = draft.thread
    if thread is None:
        return []
    rules = thread.match.rules
    options = [] if draft.match else option_fields(rules.key, rules.chosen, draft.set_option)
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
        match_summary(app, msg("A comment thread"), thread.match),
        el("h3", found) if problems else None,
        line_list(problems),
        el("details", el("summary", standing), line_list(played)),
        el("div.fields", *_speakers(draft, thread), *options),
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


def _speakers(draft: Draft, thread: Thread) -> list[Element]:
    seated = draft.seated()
    speakers = thread.speakers[:_MOST_SPEAKERS]
    most = max(min(len(speakers), thread.match.rules.seat_counts[-1]), len(seated))
    seats: dict[int | None, str] = {n: msg("Seat {number}", number=n + 1) for n in range(most)}
    seats[None] = msg("Bystander")
    fields = []
    for speaker in speakers:
        seat = seated.index(speaker) if speaker in seated else None
        choice = select(setter(draft.set_seat, speaker), seats, seat)
        fields.append(labelled(narration.person_name(speaker), choice))
    return fields
