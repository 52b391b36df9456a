"""One picture for the canvas, and the least that must be redrawn to get to it."""

from typing import NamedTuple

from ninefold.view.board.drawing import banner_area
from ninefold.view.board.layout import Layout, Rect
from ninefold.view.look import AnyLook
from ninefold.view.palette import Materials
from ninefold.view.scene import Banner, Scene
from ninefold.view.shapes import Drawing


class Damage(NamedTuple):
    cells: int = 0  # to be drawn again
    areas: tuple[Rect, ...] = ()  # to be patched from the frame up, gaps and all
    banners: tuple[Banner, ...] = ()  # new ones, which need only be laid on top

    def plus(self, other: "Damage") -> "Damage":
        cells, areas = self.cells | other.cells, self.areas + other.areas
        return Damage(cells, areas, self.banners + other.banners)


class Frame(NamedTuple):
    look: AnyLook
    layout: Layout
    materials: Materials
    scene: Scene
    effects: Drawing = ()
    covered: Damage = Damage()  # all that lies under the effects
    in_gesture: bool = False

    def adding(self, effect: Drawing, covering: Damage) -> "Frame":
        """With an effect, which must stay inside what it is said to cover."""
        return self._replace(effects=self.effects + effect, covered=self.covered.plus(covering))

    def damage(self, drawn: "Frame | None") -> Damage | None:
        """What to redraw over the frame that is on the canvas, if anything."""
        layout, scene = self.layout, self.scene
        if drawn is None or self._setting() != drawn._setting():
            return self.everything()
        cells = scene.changed_since(drawn.scene)
        if not cells and scene.banners == drawn.scene.banners and self.effects == drawn.effects:
            return None
        banners, drawn_banners = set(scene.banners), set(drawn.scene.banners)
        areas = [banner_area(banner, layout) for banner in drawn_banners - banners]
        covered = drawn.covered.plus(self.covered)
        # Effects are seen only through the window.
        areas += filter(None, (area.within(layout.window) for area in covered.areas))
        snapped = dict.fromkeys(area.snapped() for area in areas)
        new = tuple(banner for banner in scene.banners if banner not in drawn_banners)
        return Damage((cells | covered.cells) & layout.cells_in_view, tuple(snapped), new)

    def everything(self) -> Damage:
        width, height, _ = self.layout.surface
        return Damage(areas=(Rect(0, 0, width, height),))

    def _setting(self) -> tuple[object, ...]:
        return self.look, self.layout, self.materials, self.in_gesture, self.scene.pairs
