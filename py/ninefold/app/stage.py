"""The canvas as the app sees it: its size, the camera, and whatever is in motion."""

from ninefold.app.sitting import Sitting
from ninefold.view.frame import Frame
from ninefold.view.gestures import Gestures, Point
from ninefold.view.layout import Camera, Layout, Surface
from ninefold.view.look import AnyLook
from ninefold.view.motion import Motion, animate, hold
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
        self._layout: tuple[tuple[object, ...], Layout] | None = None

    def clear(self) -> None:
        self.motions, self.dragged = [], None

    def layout(self, look: AnyLook) -> Layout:
        """The same object until something changes, which tells the painter what it can keep."""
        key = look, self.surface, self.camera
        if self._layout is None or self._layout[0] != key:
            self._layout = key, Layout(look.rules.grid, look.proportions, self.surface, self.camera)
        return self._layout[1]

    def frame(self, sitting: Sitting, now: float, *, dark: bool, facing: int) -> Frame:
        look = sitting.look
        materials = look.dark if dark else look.light
        frame = Frame(look, self.layout(look), materials, facing, sitting.drawn_scene())
        if self.dragged:
            cell, point = self.dragged
            if not frame.scene.marks.get(GHOST):
                frame = frame._replace(scene=frame.scene.marked(LIFTED, 1 << cell))
            return hold(frame, sitting.shown.position.pieces[cell], *point, scale=1.12)
        self.motions = [motion for motion in self.motions if now < motion.start + motion.seconds]
        zooming = self.gestures.moving and self.camera.zoom > 1
        return animate(frame._replace(in_gesture=zooming), self.motions, now)
