"""The canvas as the app sees it: its size, the camera, and whatever is in motion."""

from ninefold.app.sitting import Sitting
from ninefold.view.board.frame import Frame
from ninefold.view.board.gestures import Gestures, Point
from ninefold.view.board.layout import Camera, Layout, Surface
from ninefold.view.board.motion import Motion, animate, hold, turning
from ninefold.view.look import AnyLook
from ninefold.view.scene import GHOST, LIFTED

_SIDES = {  # by the number of seats: how far round each one sits, clockwise from the near edge
    2: (0, 180),
    3: (0, 90, 180),
    4: (0, 90, 180, 270),
    5: (0, 0, 90, 180, 270),
    6: (0, 0, 90, 180, 180, 270),
}
_SIDEWAYS: dict[int, tuple[int, ...]] = {2: (90, 270), 3: (0, 90, 270)}


def sides(seats: int, *, landscape: bool) -> tuple[int, ...]:
    """The short edges are filled first, which leaves the board as large as it can be."""
    return (_SIDEWAYS if landscape else {}).get(seats, _SIDES[seats])


class Stage:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.camera = Camera()
        self.gestures = Gestures()
        self.motions: list[Motion] = []
        self.dragged: tuple[int, Point] | None = None  # a cell, and where its piece is held
        self.by_touch = False
        self.tap_zoomed = False  # so that a double tap does not zoom straight out again
        self._facing: int | None = None  # the side to which the pieces are turned
        self._layout: tuple[tuple[object, ...], Layout] | None = None

    def clear(self) -> None:
        self.motions, self.dragged = [], None

    def layout(self, look: AnyLook) -> Layout:
        """The same object until something changes, which tells the painter what it can keep."""
        key = look, self.surface, self.camera
        if self._layout is None or self._layout[0] != key:
            self._layout = key, Layout(look.rules.grid, look.proportions, self.surface, self.camera)
        return self._layout[1]

    def turn_to(self, side: int, now: float, *, calm: bool) -> None:
        if self._facing is not None and self._facing != side and not calm:
            # First, so that a piece in motion is turned with its line.
            self.motions.insert(0, turning(self._facing, side, now))
        self._facing = side

    def frame(self, sitting: Sitting, now: float, *, dark: bool) -> Frame:
        look = sitting.look
        materials = look.dark if dark else look.light
        scene = sitting.drawn_scene()
        if self._facing:
            scene = scene.turned(self._facing, look.rules.grid.everywhere)
        frame = Frame(look, self.layout(look), materials, scene)
        self.motions = [motion for motion in self.motions if now < motion.start + motion.seconds]
        if self.dragged:
            cell, point = self.dragged
            if not frame.scene.marks.get(GHOST):
                frame = frame._replace(scene=frame.scene.marked(LIFTED, 1 << cell))
            card = scene.tile(cell)._replace(piece=sitting.shown.position.pieces[cell])
            return hold(frame, card, *point, scale=1.12)
        zooming = self.gestures.moving and self.camera.zoom > 1
        return animate(frame._replace(in_gesture=zooming), self.motions, now)
