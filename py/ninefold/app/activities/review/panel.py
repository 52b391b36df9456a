"""The review's panel: the chart, its text, and the moves that it points at."""

from ninefold.ai.brain import Mistake
from ninefold.app.activities.review.findings import Findings
from ninefold.app.open_game.game import OpenGame, owners_of
from ninefold.app.open_game.history import look_at, play_on
from ninefold.app.state import App
from ninefold.text import msg
from ninefold.view.html.chart import Reading, chart_svg, chart_text
from ninefold.view.html.commands import command
from ninefold.view.html.elements import Element, el, picture
from ninefold.view.html.widgets import button, certainty, icon_button, row


def review_panel(game: OpenGame, findings: Findings) -> Element:
    match = findings.match
    readings = [
        Reading(ply, verdict.standing, verdict.proven, verdict.to_go)
        for ply, verdict in enumerate(findings.verdicts)
        if verdict
    ]
    marked = [mistake.ply for mistake in findings.mistakes]
    chart = chart_svg(readings, owners_of(game.save.styles), match.ply, marked, game.shown.ply)
    nothing = el("p", msg("No move stands out as the one that lost it."))
    go_on = button(msg("Play on from here"), command(play_on), symbol="play")
    return el(
        "section.review",
        el(
            "header",
            el("h2", msg("Review")),
            el("p.aside", msg("A solid line is proven. Hollow dots are estimates.")),
            icon_button(msg("Close review"), command(close_review), symbol="close"),
        ),
        picture("div.chart", chart),
        None if findings.complete else _progress(findings),
        el("div.mistakes", *map(_mistake, reversed(findings.mistakes))),
        nothing if findings.complete and not findings.mistakes else None,
        go_on if game.shown.turn is not None else None,
        el(
            "details",
            el("summary", msg("The chart in words")),
            el("ul", *(el("li", sentence) for sentence in chart_text(readings, match.seats))),
        ),
    )


def pause_review(app: App, findings: Findings) -> None:
    findings.paused = not findings.paused


def close_review(app: App) -> None:
    game = app.game
    game.activity = game.activity.underlying()
    game.look_at(game.match.ply)
    app.viewport.stop_motion()


def _progress(findings: Findings) -> Element:
    total = len(findings.verdicts)
    bar = el("progress", value=findings.judged, max=total, aria_label=msg("Reviewed"))
    label = msg("Continue") if findings.paused else msg("Stop")
    return row(bar, button(label, command(pause_review, findings)))


def _mistake(mistake: Mistake) -> Element:
    number = el("b", msg("Move {number}.", number=mistake.ply + 1))
    words = el("p", number, " ", mistake.why, " ", certainty(mistake.proven))
    label = msg("Show {move}", move=mistake.better) if mistake.better else msg("Show")
    return el("div.note", words, button(label, command(look_at, mistake.ply)))
