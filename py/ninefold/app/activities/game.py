"""An ordinary game."""

from collections.abc import Sequence

from ninefold.app.activities.activity import Activity, Choice
from ninefold.app.activities.permissions import EVERYTHING, Allowed
from ninefold.app.activities.review.activity import review_choices
from ninefold.app.navigation import open_dialog
from ninefold.app.open_game import opening
from ninefold.app.open_game.game import OpenGame
from ninefold.app.sharing.share_dialog import ShareDialog
from ninefold.app.state import App
from ninefold.core.dice import Dice
from ninefold.core.match import Match
from ninefold.text import msg
from ninefold.view.html.commands import command


class GameActivity(Activity):
    allowed = EVERYTHING

    def subtitle(self, match: Match) -> str:
        return msg("practice") if match.practice else ""

    def result_choices(self, game: OpenGame) -> Sequence[Choice]:
        choices = [Choice(msg("Rematch"), command(rematch)), *review_choices(game)]
        if game.allows(Allowed.WHOLE_PAGE):
            choices.append(Choice(msg("Share"), command(open_dialog, ShareDialog), "share"))
        return choices


def rematch(app: App) -> None:
    """Play the same game again, with the next seat starting. Cards are dealt again."""
    match, styles = app.game.match, app.game.save.styles
    match_id = app.device.new_id()
    start = match.rules.random_start(Dice(match_id)) or match.start
    again = Match(match.rules, [*match.seats[1:], match.seats[0]], start, id=match_id)
    opening.begin(app, opening.new_save(app, again, [*styles[1:], styles[0]]))
