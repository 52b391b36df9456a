"""What keys do, on the board and anywhere in a game."""

from ninefold.app import moves
from ninefold.app.state import App
from ninefold.core.rules import Refusal
from ninefold.view.look import Hand
from ninefold.view.speech.questions import Oracle

BOARD_KEYS = {
    "Arrows": "Move about the board",
    "Home, End": "First or last cell of the row",
    "Page Up, Page Down": "First or last cell of the column",
    "Enter, Space": "Choose the cell",
}
# Key: what it does, its command, and the command's argument.
SHORTCUTS = {
    "?": ("This list", "open", "keys"),
    "/": ("Go to the move box", "focus-move-box", ""),
    ".": ("Go to the board", "focus-board", ""),
    "[": ("Look one move back", "step", "-1"),
    "]": ("Look one move on", "step", "1"),
    "!": ("Hint", "hint", ""),
    "Escape": ("Put down what you chose", "put-down", ""),
    "Ctrl+Z": ("Undo", "undo", ""),
    "Ctrl+Y": ("Redo", "redo", ""),
}


def shortcut(app: App, key: str) -> tuple[str, str] | None:
    """The command and argument of a key, if it has any here."""
    key = "Ctrl+Y" if key == "Ctrl+Shift+Z" else key
    if key not in SHORTCUTS or (len(key) == 1 and not app.settings.shortcuts):
        return None
    return SHORTCUTS[key][1:] if app.playing or key == "?" else None


def board_key(app: App, key: str) -> bool:
    """A key pressed while a cell has the focus. True if it meant something."""
    app.stage.by_touch = False
    if key in ("Enter", " "):
        choose_at_cursor(app)
        return True
    return _walk(app, key) or _play_key(app, key.upper())


def choose_at_cursor(app: App) -> None:
    sitting = app.sitting
    cell = sitting.cursor
    if why := moves.obstacle(app):
        app.say(why)
        return
    moves.choose_cell(app, cell)
    if sitting.hand == Hand((cell,)) and not sitting.refusal:
        oracle = Oracle(sitting.look, sitting.match, sitting.still)
        app.say(f"Chosen. {oracle.fits(cell) if sitting.help.candidates else oracle.cell(cell)}")


def _walk(app: App, key: str) -> bool:
    sitting = app.sitting
    grid = sitting.match.rules.grid
    column, row = grid.column(sitting.cursor), grid.row(sitting.cursor)
    targets = {
        "ArrowLeft": (max(column - 1, 0), row),
        "ArrowRight": (min(column + 1, grid.width - 1), row),
        "ArrowUp": (column, max(row - 1, 0)),
        "ArrowDown": (column, min(row + 1, grid.height - 1)),
        "Home": (0, row),
        "End": (grid.width - 1, row),
        "PageUp": (column, 0),
        "PageDown": (column, grid.height - 1),
    }
    if key not in targets:
        return False
    sitting.cursor = grid.at(*targets[key])
    app.stage.camera = app.stage.layout(sitting.look).showing(sitting.cursor)
    app.focus = "board"
    return True


def _play_key(app: App, key: str) -> bool:
    sitting = app.sitting
    shelves = sitting.look.shelves()
    for index, shelf in enumerate(shelves):
        if key == shelf.key:
            sitting.shelf = index
            app.say(shelf.name)
            return True
    for piece in shelves[sitting.shelf].pieces if shelves else ():
        if key == sitting.look.piece_key(piece):
            if why := moves.obstacle(app):
                moves.refuse(app, Refusal(why))
            else:
                moves.offer(app, Hand((sitting.cursor,), piece))
            return True
    return False
