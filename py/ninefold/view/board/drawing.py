"""The board round its cells: frame, coordinates, boxes, claims and lines."""

from functools import lru_cache

from ninefold.core.bits import members
from ninefold.core.grid import Group
from ninefold.view import palette
from ninefold.view.art.emblems import emblem
from ninefold.view.board.layout import Camera, Layout, Rect, Surface, centred
from ninefold.view.board.tiles import draw_tile
from ninefold.view.look import AnyLook
from ninefold.view.palette import Materials, faded
from ninefold.view.scene import Banner, Scene
from ninefold.view.shapes import Drawing, Layer, Path, Shape, Text, circle, line, rect
from ninefold.view.svg import svg


@lru_cache(maxsize=1)
def draw_frame(layout: Layout, materials: Materials) -> Drawing:
    radius = layout.margin * 0.6
    edge = layout.surface.density
    return (
        Path(rect(*layout.frame, radius), materials.frame),
        Path(rect(*layout.frame.grown(-edge / 2), radius), stroke=palette.SHADOW, width=edge),
    )


@lru_cache(maxsize=1)
def draw_coordinates(layout: Layout, materials: Materials) -> Drawing:
    """They stay at the window's edge while the board moves. Crowded ones are thinned to fit."""
    grid, window = layout.grid, layout.window
    size = layout.margin * 0.62
    step = 1 if layout.cell_width >= size * (1.45 if grid.width > 26 else 1.1) else 2
    middle = layout.margin * 0.48
    labels = []
    for column, left in list(zip(grid.columns, layout.lefts, strict=True))[::step]:
        x = left + layout.cell_width / 2
        if window.contains(x, window.y):
            labels.append(Text(column.label, x, window.y - middle, size, materials.label))
    for row, top in list(zip(grid.rows, layout.tops, strict=True))[::step]:
        y = top + layout.cell_height / 2
        if window.contains(window.x, y):
            labels.append(Text(row.label, window.x - middle, y, size, materials.label))
    return tuple(labels)


@lru_cache(maxsize=1)
def draw_boxes(look: AnyLook, layout: Layout, materials: Materials) -> Drawing:
    """What the cells lie on. A box with round corners reaches a little way into the gap."""
    radius = look.box_radius * layout.unit
    reach = layout.gap * 0.27 if radius else 0
    boxes = [layout.group_rect(box) for box in layout.grid.boxes] or [layout.board]
    plates = "".join(rect(*box.grown(reach), radius) for box in boxes)
    return (Path(rect(*layout.board), materials.rule), Path(plates, materials.plate))


def draw_over(scene: Scene, layout: Layout) -> Drawing:
    """What crosses from one cell to another."""
    shapes: list[Shape] = []
    for banner in scene.banners:
        if banner.group.kind == "box":
            box = layout.group_rect(banner.group).grown(layout.gap * 0.1)
            outline = rect(*box, 16 * layout.unit)
            shapes.append(Path(outline, stroke=banner.owner.colour, width=layout.gap * 0.6))
            corner = layout.cell_rect(banner.group.cells[0])
            shapes.append(_badge(banner, corner.x + corner.width, corner.y + corner.height, layout))
    for first, second in scene.pairs:
        ends = layout.cell_rect(first).centre, layout.cell_rect(second).centre
        # The latest pair stands out, so that stepping through the game shows each in turn.
        strength = 1 if (first, second) == scene.pairs[-1] else 0.35
        colour = faded(palette.CHOSEN, strength)
        shapes.append(Path(line(*ends), stroke=colour, width=(3 + 4 * strength) * layout.unit))
    return tuple(shapes)


def draw_margins(scene: Scene, layout: Layout) -> Drawing:
    """A claimed row or column has its owner's emblem at its far end."""
    window = layout.window
    shapes = []
    for banner in scene.banners:
        if banner.group.kind != "box":
            x, y = _in_margin(banner.group, layout)
            if window.contains(window.x, y) or window.contains(x, window.y):
                shapes.append(_badge(banner, x, y, layout))
    return tuple(shapes)


def banner_area(banner: Banner, layout: Layout) -> Rect:
    """All that is drawn for a claim lies inside this."""
    if banner.group.kind == "box":
        return layout.group_rect(banner.group).grown(layout.gap)
    side = layout.margin * 1.1 + 2
    return centred(*_in_margin(banner.group, layout), side, side)


def draw_board(look: AnyLook, scene: Scene, materials: Materials) -> tuple[Drawing, Rect]:
    """The whole board as one still picture, and the rectangle that it fills."""
    grid = look.rules.grid
    side = max(64 * grid.width, 420)
    layout = Layout(
        grid, look.proportions, Surface(side, side, side / min(90 * grid.width, 520)), Camera()
    )
    shapes = [
        *draw_frame(layout, materials),
        *draw_coordinates(layout, materials),
        *draw_boxes(look, layout, materials),
    ]
    for tile, cells in scene.tiles(grid.everywhere).items():
        drawing = draw_tile(look, tile, materials)
        for cell in members(cells):
            shapes.append(Layer(drawing, *layout.cell_rect(cell).centre, scale=layout.unit))
    return (*shapes, *draw_over(scene, layout), *draw_margins(scene, layout)), layout.frame


def board_svg(look: AnyLook, scene: Scene, *, dark: bool = False, alt: str = "") -> str:
    return svg(*draw_board(look, scene, look.dark if dark else look.light), alt)


def _in_margin(group: Group, layout: Layout) -> tuple[float, float]:
    window, offset = layout.window, layout.margin * 0.42
    x, y = layout.group_rect(group).centre
    if group.kind == "row":
        return window.x + window.width + offset, y
    return x, window.y + window.height + offset


@lru_cache(maxsize=32)
def _badge(banner: Banner, x: float, y: float, layout: Layout) -> Layer:
    disc = Path(circle(0, 0, 50), banner.owner.colour, palette.WHITE, 8)
    sign = Layer(emblem(banner.owner.emblem, palette.WHITE), scale=0.76)
    return Layer((disc, sign), x, y, scale=layout.margin * 0.98 / 100)
