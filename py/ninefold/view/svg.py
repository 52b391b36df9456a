"""Shapes written out as SVG."""

from html import escape

from ninefold.view.shapes import BASELINE, Drawing, Group, Path, Shape, Text


def svg(drawing: Drawing, box: tuple[float, float, float, float], alt: str = "") -> str:
    """A whole picture. `box` is its left, top, width and height. With no `alt` it is ornament."""
    view_box = " ".join(f"{number:g}" for number in box)
    role = 'role="img"' if alt else 'aria-hidden="true"'
    title = f"<title>{escape(alt)}</title>" if alt else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" {role} '
        'stroke-linecap="round" stroke-linejoin="round" text-anchor="middle">'
        f"{title}{''.join(map(markup, drawing))}</svg>"
    )


def markup(shape: Shape) -> str:
    if isinstance(shape, Path):
        return _path(shape)
    if isinstance(shape, Text):
        return _text(shape)
    return _group(shape)


def _paint(name: str, colour: str) -> str:
    """Older SVG readers know no alpha in a colour, so it goes in an attribute of its own."""
    opaque, alpha = colour[:7], colour[7:]
    opacity = f' {name}-opacity="{int(alpha, 16) / 255:.2f}"' if alpha else ""
    return f' {name}="{opaque or "none"}"{opacity}'


def _path(path: Path) -> str:
    stroke = f'{_paint("stroke", path.stroke)} stroke-width="{path.width:g}"' if path.stroke else ""
    return f'<path d="{path.data}"{_paint("fill", path.fill)}{stroke}/>'


def _text(text: Text) -> str:
    font = text.font
    return (
        f'<text x="{text.x:g}" y="{text.y + BASELINE * text.size:g}" font-size="{text.size:g}" '
        f'font-family="{font.family}" font-weight="{font.weight}"{_paint("fill", text.fill)}>'
        f"{escape(text.text)}</text>"
    )


def _group(group: Group) -> str:
    steps = []
    if group.x or group.y:
        steps.append(f"translate({group.x:g} {group.y:g})")
    if group.turn:
        steps.append(f"rotate({group.turn:g})")
    if group.scale != 1:
        steps.append(f"scale({group.scale:g})")
    transform = f' transform="{" ".join(steps)}"' if steps else ""
    opacity = f' opacity="{group.opacity:g}"' if group.opacity != 1 else ""
    return f"<g{transform}{opacity}>{''.join(map(markup, group.shapes))}</g>"
