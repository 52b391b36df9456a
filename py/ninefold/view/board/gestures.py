"""Pointer events become taps, drags and pinches. This knows nothing of boards."""

from math import dist
from typing import NamedTuple

Point = tuple[float, float]


class Tap(NamedTuple):
    at: Point


class Drag(NamedTuple):
    start: Point
    previous: Point
    at: Point


class Drop(NamedTuple):
    start: Point
    at: Point


class Pinch(NamedTuple):
    factor: float
    previous: Point  # midway between the fingers
    at: Point


Gesture = Tap | Drag | Drop | Pinch


class Gestures:
    def __init__(self) -> None:
        self._fingers: dict[int, Point] = {}
        self._start: Point = (0, 0)
        self._dragging = False
        self._pinched = False

    @property
    def pressed(self) -> bool:
        return bool(self._fingers)

    @property
    def moving(self) -> bool:
        return self.pressed and (self._dragging or self._pinched)

    def down(self, finger: int, at: Point) -> None:
        if not self._fingers:
            self._start, self._dragging, self._pinched = at, False, False
        self._fingers[finger] = at
        self._pinched = self._pinched or len(self._fingers) > 1

    def move(self, finger: int, at: Point, slop: float) -> Gesture | None:
        """`slop` is how far a finger may wander and still be tapping."""
        if finger not in self._fingers:
            return None
        previous, self._fingers[finger] = self._fingers[finger], at
        if len(self._fingers) == 2:
            other = next(point for key, point in self._fingers.items() if key != finger)
            factor = max(dist(at, other), 1) / max(dist(previous, other), 1)
            return Pinch(factor, _midway(previous, other), _midway(at, other))
        if self._pinched:
            return None
        self._dragging = self._dragging or dist(at, self._start) > slop
        return Drag(self._start, previous, at) if self._dragging else None

    def up(self, finger: int, at: Point) -> Gesture | None:
        if self._fingers.pop(finger, None) is None or self._pinched:
            return None
        if self._dragging:
            return Drop(self._start, at)
        return Tap(self._start)

    def cancel(self) -> None:
        self._fingers.clear()


def _midway(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
