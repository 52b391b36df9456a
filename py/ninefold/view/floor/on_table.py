"""The floor plan of a tablet that lies flat, with people round it.

Each edge that somebody sits at has a strip: their seat at its left, and beside that the desk, which
holds the tray and the message on their turn. The buttons that everybody shares keep to two corners.
"""

from collections.abc import Collection, Sequence

from ninefold.view.floor.plan import GAP, Needs, Place, Plan, Room, fitted

_DEPTH = 104  # of a strip
_TRAY_DEPTH = 52
_SEAT_WIDTH = 128
_TIMER = 84  # to be read from across the table
_LONGEST_STRIP = 820
_IN_ONE_COLUMN = 3  # seats

# A corner is named by the two sides that meet there.
_CORNERS_FOR_CONTROLS = ((0, 270), (0, 90), (180, 270), (180, 90))
_CORNERS_FOR_BAR = ((180, 90), (0, 90), (180, 270), (0, 270))

_Corner = tuple[int, int]


def plan_on_table(room: Room, needs: Needs, sides: Sequence[int], movers_side: int) -> Plan:
    """`sides` has each seat's."""
    used = set(sides)
    controls = next(corner for corner in _CORNERS_FOR_CONTROLS if used.intersection(corner))
    bar = next(c for c in _CORNERS_FOR_BAR if used.intersection(c) and c != controls)
    strips = {side: _strip(room, side, used, (controls, bar)) for side in used}

    left, top, right, bottom = (GAP + (_DEPTH + GAP) * (side in used) for side in (90, 180, 270, 0))
    middle = Place(left, top, room.width - left - right, room.height - top - bottom)
    board = fitted(middle, needs.aspect)

    seat_widths = {side: _SEAT_WIDTH * seat_columns(sides.count(side)) for side in used}
    seats = {side: _part(strips[side], 0, seat_widths[side], 0, _DEPTH) for side in used}
    strip, start = strips[movers_side], seat_widths[movers_side] + GAP
    end, timer = strip.length - GAP, None
    if needs.is_timed:
        top = (_DEPTH - _TIMER) // 2
        timer = _part(strip, end - _TIMER, end, top, top + _TIMER)
        end -= _TIMER + GAP
    tray = _part(strip, start, end, GAP, _TRAY_DEPTH) if needs.pieces.slots else None
    message = _part(strip, start, end, _TRAY_DEPTH + GAP if tray else GAP, _DEPTH - 2)
    result = board._replace(side=movers_side)
    mats = tuple(strips[side] for side in sorted(used))
    corners = _corner(room, bar), _corner(room, controls)
    return Plan(board, corners[0], seats, message, tray, corners[1], None, result, mats, timer)


def seat_columns(seats: int) -> int:
    return 1 if seats <= _IN_ONE_COLUMN else 2


def _corner(room: Room, corner: _Corner) -> Place:
    x = GAP if 90 in corner else room.width - GAP - _DEPTH
    y = GAP if 180 in corner else room.height - GAP - _DEPTH
    return Place(x, y, _DEPTH, _DEPTH)


def _strip(room: Room, side: int, used: Collection[int], taken: Collection[_Corner]) -> Place:
    """It stops short of a corner that holds buttons, or that a shorter edge's strip needs more."""
    is_upright = side % 180 > 0
    edge, other_edge = (room.height, room.width) if is_upright else (room.width, room.height)
    yields = edge > other_edge or (edge == other_edge and is_upright)

    def margin(neighbour: int) -> int:
        corner = (neighbour, side) if is_upright else (side, neighbour)
        return GAP + (_DEPTH + GAP) * (corner in taken or (neighbour in used and yields))

    before, after = (margin(180), margin(0)) if is_upright else (margin(90), margin(270))
    length = min(edge - before - after, _LONGEST_STRIP)
    start = before + (edge - before - after - length) / 2
    across = GAP if side in (90, 180) else other_edge - GAP - _DEPTH
    if is_upright:
        return Place(across, start, _DEPTH, length, side)
    return Place(start, across, length, _DEPTH, side)


def _part(strip: Place, left: float, right: float, top: float, bottom: float) -> Place:
    """A part of a strip, measured as the person who sits there sees it."""
    length, depth = right - left, bottom - top
    boxes = {
        0: (strip.x + left, strip.y + top, length, depth),
        90: (strip.right - bottom, strip.y + left, depth, length),
        180: (strip.right - right, strip.bottom - bottom, length, depth),
        270: (strip.x + top, strip.bottom - right, depth, length),
    }
    return Place(*boxes[strip.side], strip.side)
