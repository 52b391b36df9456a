"""A game played in comments: a new one, or the continuation of one that we have."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from ninefold.core import notation
from ninefold.core.errors import RecordError, quote
from ninefold.core.match import Match
from ninefold.core.placement import PlacementRules
from ninefold.core.rules import AnyRules, Move
from ninefold.formats.limits import LimitError
from ninefold.formats.record import Games
from ninefold.formats.setup import (
    check_name_length,
    option_named,
    read_options,
    seats_for,
    with_default_players,
)
from ninefold.formats.text import lines_of
from ninefold.formats.thread.mentions import MoveFinder
from ninefold.formats.thread.referee import Played, Problem, Referee, meanings
from ninefold.formats.thread.speakers import Offer, find_offers, name_key
from ninefold.text import msg, plural, sentences

MOST_MENTIONS = 25_000
_SAMPLE = 200  # moves enough to tell which game is being played


class NoMoves(RecordError):
    """Nothing in the text looks like a move."""


@dataclass(frozen=True)
class Thread:
    match: Match
    problems: list[Problem]
    speakers: list[str]  # everyone who offered a move, in order
    played: list[Played]

    @property
    def is_conversation(self) -> bool:
        """Whether the text is surely a thread, whatever else it holds."""
        return len(self.speakers) > 1


def read_thread(
    text: str,
    games: Games,
    match: Match | None = None,
    *,
    seats: Sequence[str] | None = None,
    options: Mapping[str, str] | None = None,
) -> Thread:
    """Referee a thread. `seats` and `options` overrule what it would guess.

    With a match, the thread continues a copy of it, and `seats` says who speaks for each seat.
    """
    lines = lines_of(text)
    if match is None:
        candidates = _candidates(games, options or {})
        offers = _offers(lines, candidates, seats or ())
        referee = _begin(offers, candidates, seats, options or {})
    else:
        names = _names_in(match, seats, options or {})
        offers = _offers(lines, [match.rules], names, match.moves)
        referee = _continue(offers, match, names)
    return Thread(referee.match, referee.problems, _speakers(offers), referee.played)


def holds_move(line: str, games: Games) -> bool:
    """Whether a line offers a move in any of the games that a thread can begin."""
    return MoveFinder(_candidates(games, {})).move_span(notation.plain(line)) is not None


def _candidates(games: Games, options: Mapping[str, str]) -> list[AnyRules]:
    """The games that a thread can begin: those that start from an empty board."""
    candidates: list[AnyRules] = []
    for game in games.values():
        try:
            chosen = read_options(game, options)
        except RecordError:
            chosen = {}  # if this turns out to be the game, `_begin` says what is wrong
        candidates.append(game(game.seat_counts[0], chosen))
    return [rules for rules in candidates if isinstance(rules, PlacementRules)]


def _offers(
    lines: Sequence[str],
    candidates: Sequence[AnyRules],
    known: Sequence[str],
    made: Sequence[Move] = (),
) -> list[Offer]:
    """What was offered, without quotations of earlier moves and remarks on them."""
    finder = MoveFinder(candidates)
    found = _within_limit(find_offers(lines, finder, known))
    if found and not _speakers(found):
        loose = _within_limit(find_offers(lines, finder, known, loosely=True))
        # One loose label may be only a title or a greeting.
        if len(_speakers(loose)) > 1 or set(_speakers(loose)) & set(known):
            found = loose
    offers = []
    heard = set(made)
    for offer in found:
        moves = [move for rules in candidates for move in meanings(rules, offer.mention)]
        if not offer.mention.may_be_remark or heard.isdisjoint(moves):
            offers.append(offer)
        heard.update(moves)
    return offers


def _within_limit(offers: Iterable[Offer]) -> list[Offer]:
    found = list(islice(offers, MOST_MENTIONS + 1))
    if len(found) > MOST_MENTIONS:
        cause = msg("A thread can hold at most {limit} moves.", limit=format(MOST_MENTIONS, ","))
        raise LimitError(cause, found[-1].line)
    for offer in _moves_among(found):
        check_name_length(offer.speaker, offer.line)
    return found


def _speakers(offers: Iterable[Offer]) -> list[str]:
    return list(dict.fromkeys(offer.speaker for offer in _moves_among(offers)))


def _moves_among(offers: Iterable[Offer]) -> Iterator[Offer]:
    return (offer for offer in offers if offer.speaker and offer.mention.cell)


def _begin(
    offers: Sequence[Offer],
    candidates: Sequence[AnyRules],
    seats: Sequence[str] | None,
    options: Mapping[str, str],
) -> Referee:
    moves = list(_moves_among(offers))
    if not moves:
        raise _why_no_game(offers)
    game = type(max(candidates, key=lambda rules: _fit(rules, moves[:_SAMPLE], options)))
    if seats is None:
        seats = with_default_players(game, _speakers(offers)[: game.seat_counts[-1]])
    players = seats_for(game, seats)
    names = [player.name for player in players]
    chosen = game.options_for_turns(_longest_turn(moves, names)) | read_options(game, options)
    return _judge_all(offers, Match(game(len(players), chosen), players), names)


def _why_no_game(offers: Sequence[Offer]) -> RecordError:
    example = msg('A move in a thread looks like "Ann: B3-5" or "Bo: goat to H4".')
    for offer in offers:
        if offer.mention.word:
            continue
        move = quote(offer.mention.text)
        if offer.mention.cell:
            cause = msg("{move} has no player's name before it.", move=move)
        else:
            cause = msg("{move} cannot be read.", move=move)
        return RecordError(sentences(cause, example), offer.line)
    return NoMoves(sentences(msg("There are no moves in this text."), example))


def _fit(rules: AnyRules, moves: Sequence[Offer], options: Mapping[str, str]) -> tuple[int, int]:
    """How many moves a game explains, and then how many of the options it has."""
    explained = sum(bool(meanings(rules, offer.mention)) for offer in moves)
    return explained, sum(option_named(type(rules), name) is not None for name in options)


def _longest_turn(moves: Sequence[Offer], names: Sequence[str]) -> int:
    """The most moves that anybody with a seat offered in a row."""
    seated = {name_key(name) for name in names}
    speakers = [key for offer in moves if (key := name_key(offer.speaker)) in seated]
    return max((len(list(run)) for _, run in groupby(speakers)), default=1)


def _names_in(match: Match, seats: Sequence[str] | None, options: Mapping[str, str]) -> list[str]:
    """Who speaks for each seat. Refuses corrections that do not fit the match."""
    for name, value in read_options(type(match.rules), options).items():
        if match.rules.chosen[name] != value:
            raise RecordError(msg("{option} cannot change in a game that has begun.", option=name))
    if seats is None:
        return [seat.name for seat in match.seats]
    if len(seats) != len(match.seats):
        cause = plural(
            "This game has {count} seat, not {given}.",
            "This game has {count} seats, not {given}.",
            len(match.seats),
            given=len(seats),
        )
        raise RecordError(cause)
    return list(seats)


def _continue(offers: Sequence[Offer], match: Match, names: Sequence[str]) -> Referee:
    """Referee a thread from where it joins the game, since it may repeat moves already made."""
    made = match.moves
    for ply in _joining_plies(offers, match, names):
        referee = _judge_all(offers, _cut_at(match, ply), names)
        heard = referee.match.moves
        if len(heard) > ply and heard[: len(made)] == made[: len(heard)]:
            if len(heard) < len(made):
                referee.match = _cut_at(match, match.ply)
            return referee
    return _judge_all(offers, _cut_at(match, match.ply), names)


def _joining_plies(offers: Sequence[Offer], match: Match, names: Sequence[str]) -> list[int]:
    """Where the thread may join the game: the first and last ply of the first move it repeats."""
    keys = [name_key(name) for name in names]
    plies: dict[tuple[str, Move], list[int]] = {}
    for ply, move in enumerate(match.moves):
        plies.setdefault((keys[match.positions[ply].turn or 0], move), []).append(ply)
    for offer in _moves_among(offers):
        for move in meanings(match.rules, offer.mention):
            if found := plies.get((name_key(offer.speaker), move)):
                return sorted({found[0], found[-1]})
    return []


def _cut_at(match: Match, ply: int) -> Match:
    """A copy that ends at a ply, with nothing to redo."""
    other = match.at(ply)
    del other.line[ply:], other.positions[ply + 1 :]
    return other


def _judge_all(offers: Iterable[Offer], match: Match, names: Sequence[str]) -> Referee:
    referee = Referee(match, names)
    for offer in offers:
        referee.judge(offer)
    return referee
