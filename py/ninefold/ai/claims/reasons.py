"""Why a Sudocritters move is worth playing, in a player's words."""

from ninefold.ai.brain import Hint
from ninefold.ai.claims.contest import END_TURN, ClaimContest
from ninefold.ai.claims.lookahead import DRAWN, LOST, WON, Finding
from ninefold.core.rules import Position
from ninefold.games.sudocritters import Zoo


def explain(contest: ClaimContest, finding: Finding[int], zoo: Position) -> Hint:
    assert isinstance(zoo, Zoo)
    move = str(contest.move(finding.play))
    deed = _deed(contest, finding.play, zoo)
    result = contest.proven_result(finding)
    two_seats = contest.rules.seats == 2
    if contest.nobody_can_win():
        return Hint(move, f"Nobody can win this game any more, but this {deed}.", proven=True)
    if result == WON:
        return Hint(move, f"This {deed}, and with care you are sure to win.", proven=True)
    if result == DRAWN and two_seats:
        return Hint(move, f"This {deed}, and best play now ends level.", proven=True)
    if result == LOST and two_seats:
        return Hint(move, f"Best play beats you from here, but this {deed}.", proven=True)
    return Hint(move, f"This {deed}, and looks best.", proven=False)


def _deed(contest: ClaimContest, play: int, zoo: Zoo) -> str:
    """What a move does, to follow the word "this"."""
    rules = contest.rules
    if play == END_TURN:
        return "ends your turn"
    claims = rules.after(zoo, contest.move(play)).claims[len(zoo.claims) :]
    if claims:
        points = sum(claim.points for claim in claims)
        claimed = rules.group_name(claims[0].group) if len(claims) == 1 else f"{len(claims)} groups"
        return f"claims {claimed} for {points} point{'' if points == 1 else 's'}"
    after = contest.after(contest.root, play)
    prizes = contest.prizes(after)
    if after.turn == contest.seat:
        return "sets up a claim for your next critter" if prizes else "keeps the turn with you"
    if prizes:
        most = max(prizes.values())
        return f"leaves the next critter {most} point{'' if most == 1 else 's'} at most"
    return "leaves nothing for the next critter to claim"
