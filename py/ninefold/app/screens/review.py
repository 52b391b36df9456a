"""The review's panel: the chart, its text, and the moves that it points at."""

from ninefold.ai.brain import Blame
from ninefold.app.review import Review
from ninefold.app.sitting import Sitting, owners_of
from ninefold.view.html.chart import Reading, chart_svg, chart_text
from ninefold.view.html.elements import Element, el, picture
from ninefold.view.html.widgets import button, certainty, icon_button, row


def review_panel(sitting: Sitting, review: Review) -> Element:
    match = review.match
    readings = [
        Reading(ply, verdict.standing, verdict.proven, verdict.to_go)
        for ply, verdict in enumerate(review.verdicts)
        if verdict
    ]
    blamed = [blame.ply for blame in review.blames]
    owners = owners_of(sitting.save.styles)
    chart = chart_svg(readings, owners, match.ply, blamed, sitting.shown.ply)
    sentences = chart_text(readings, match.seats)
    nothing = el("p", "No move stands out as the one that lost it.")
    can_play_on = sitting.shown.turn is not None
    return el(
        "section.review",
        el(
            "header",
            el("h2", "Review"),
            el("p.aside", "A solid line is proven. Hollow dots are estimates."),
            icon_button("Close review", "close-review", symbol="close"),
        ),
        picture("div.chart", chart),
        None if review.complete else _progress(review),
        el("div.blames", *map(_blame, reversed(review.blames))),
        nothing if review.complete and not review.blames else None,
        button("Play on from here", "play-on", symbol="play") if can_play_on else None,
        el(
            "details",
            el("summary", "The chart in words"),
            el("ul", *(el("li", sentence) for sentence in sentences)),
        ),
    )


def _progress(review: Review) -> Element:
    bar = el("progress", value=review.judged, max=len(review.verdicts), aria_label="Reviewed")
    return row(bar, button("Continue" if review.stopped else "Stop", "pause-review"))


def _blame(blame: Blame) -> Element:
    words = el("p", el("b", f"Move {blame.ply + 1}. "), f"{blame.why} ", certainty(blame.proven))
    show = button(f"Show {blame.better}" if blame.better else "Show", "look", blame.ply)
    return el("div.note", words, show)
