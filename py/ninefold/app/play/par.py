"""How a solitaire game stands against par."""

from ninefold.app.activities.permissions import Allowed
from ninefold.app.open_game.game import OpenGame
from ninefold.text import msg, plural, sentences


def has_par(game: OpenGame) -> bool:
    return game.look.has_par() and game.allows(Allowed.PAR)


def par_of(game: OpenGame) -> int | None:
    """None until it has been found."""
    save = game.save
    return len(save.solution.moves) if save.par is None and save.solution else save.par


def par_words(game: OpenGame) -> str:
    par, save = par_of(game), game.save
    if par is None:
        return msg("Working out par…")
    if save.par is not None or (save.solution and save.solution.lower_bound == par):
        target = msg("Par {par} (fewest possible).", par=par)
    else:
        target = msg("Par {par} (best found).", par=par)
    return sentences(target, _against(game, par))


def _against(game: OpenGame, par: int) -> str:
    swaps = game.match.ply
    if game.match.turn is not None:
        return plural("You have made {count} swap.", "You have made {count} swaps.", swaps)
    if swaps > par:
        return plural("You were {count} over.", "You were {count} over.", swaps - par)
    if swaps < par:
        return plural("You were {count} under.", "You were {count} under.", par - swaps)
    return msg("You made par.")
