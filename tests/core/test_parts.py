"""Grids, notation, messages, bits and dice."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold import IllegalMove
from ninefold.core import notation
from ninefold.core.bits import holds, mask_of, members
from ninefold.core.dice import Dice
from ninefold.core.errors import quote
from ninefold.core.grid import boxed_grid


def test_cells_are_named_from_the_top_left_and_past_z():
    names = boxed_grid("6x6").names
    assert " ".join(names[cell] for cell in (0, 25, 26, 35, 36, -1)) == "A1 Z1 AA1 AJ1 A2 AJ36"


@pytest.mark.parametrize("text", ["B3", "b3", "3B", "3b", "B03"])
def test_spellings_of_a_cell(text):
    assert boxed_grid("3x3").parse(text) == 19


@pytest.mark.parametrize("text", ["", "B", "3", "B0", "B10", "J1", "B3B", "B" + "9" * 5000, "B٣"])
def test_what_is_no_cell(text):
    with pytest.raises(IllegalMove):
        boxed_grid("3x3").parse(text)


def test_peers_share_a_row_a_column_or_a_box():
    grid = boxed_grid("3x2")
    peers = " ".join(grid.names[cell] for cell in members(grid.peers(grid.parse("B3"))))
    assert peers == "B1 B2 A3 C3 D3 E3 F3 A4 B4 C4 B5 B6"


@pytest.mark.parametrize(
    "typed", ["B3-red-2", " b3  RED 2 ", "B3 – red — 2", "\uff22\uff13\u2011red\u200b\u22122"]
)
def test_notation_forgives_keyboards(typed):
    assert notation.parts(typed) == ["b3", "red", "2"]


def test_a_quotation_is_short_and_printable():
    assert quote("a\x1b[2J\nb") == '"a?[2J?b"'
    assert quote("x" * 1000) == f'"{"x" * 40}…"'


@given(st.sets(st.integers(0, 2000)))
def test_a_mask_holds_its_members(numbers):
    mask = mask_of(numbers)
    assert list(members(mask)) == sorted(numbers)
    assert [number for number in range(2001) if holds(mask, number)] == sorted(numbers)


def test_dice_are_splitmix64():
    """The generator's published first numbers from a state of zero."""
    dice = Dice("")
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_shuffle_never_changes():
    assert "".join(Dice("2026-12-25").shuffled("abcdefghij")) == "faihcbdgej"
