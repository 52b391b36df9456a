"""One picture for the canvas, and the least that must be redrawn to get to it."""

from typing import NamedTuple

from ninefold.view.layout import Layout
from ninefold.view.look import AnyLook
from ninefold.view.palette import Materials
from ninefold.view.scene import Scene
from ninefold.view.shapes import Drawing

ANYWHERE = -1  # every bit set: the cells, and the frame round them too


class Frame(NamedTuple):
    look: AnyLook
    layout: Layout
    materials: Materials
    facing: int
    scene: Scene
    effects: Drawing = ()
    covered: int = 0  # the cells under the effects
    in_gesture: bool = False

    def adding(self, effects: Drawing, covered: int) -> "Frame":
        return self._replace(effects=self.effects + effects, covered=self.covered | covered)

    def stale_cells(self, drawn: "Frame | None") -> int:
        """The cells to redraw over the frame that is on the canvas, or ANYWHERE."""
        if drawn is None or self._setting() != drawn._setting():
            return ANYWHERE
        stale = self.scene.changed_since(drawn.scene)
        if self.effects != drawn.effects or stale:
            stale |= self.covered | drawn.covered
        return stale

    def _setting(self) -> tuple[object, ...]:
        scene = self.scene
        scenery = self.look, self.layout, self.materials, self.facing, self.in_gesture
        return (*scenery, scene.banners, scene.pairs)
