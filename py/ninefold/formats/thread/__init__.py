"""Reading a game that was played in comments.

`mentions` finds the moves in a line, `speakers` finds who wrote them, `referee` plays them, and
`reader` works out which game it is.
"""

from ninefold.formats.thread.reader import NoMoves, Thread, holds_move, read_thread

__all__ = ["NoMoves", "Thread", "holds_move", "read_thread"]
