"""The placement rules, word for word and with no bitmasks, to check the engine against.

A board is a dict from (column, row) to the piece's code.
"""

from itertools import product


def box_of(cell, box):
    return cell[0] // box[0], cell[1] // box[1]


def share_a_group(one, other, box):
    return one[0] == other[0] or one[1] == other[1] or box_of(one, box) == box_of(other, box)


def same_symbol(cell, piece, other_cell, other_piece, box):
    return piece == other_piece and share_a_group(cell, other_cell, box)


def same_pyramid(cell, piece, other_cell, other_piece, box):
    same_colour = piece.split("-")[0] == other_piece.split("-")[0]
    if same_colour and share_a_group(cell, other_cell, box):
        return True
    coaster, other_coaster = box_of(cell, box), box_of(other_cell, box)
    in_line = coaster[0] == other_coaster[0] or coaster[1] == other_coaster[1]
    return piece == other_piece and in_line


def cells(box):
    return list(product(range(box[0] * box[1]), repeat=2))


def in_the_way(board, cell, piece, box, clash):
    if cell in board:
        return [cell]
    return [other for other in board if clash(cell, piece, other, board[other], box)]


def legal(board, pieces, box, clash):
    every = product(cells(box), pieces)
    return {
        (cell, piece) for cell, piece in every if not in_the_way(board, cell, piece, box, clash)
    }


def groups(box):
    by_key = {}
    for cell in cells(box):
        for key in (("column", cell[0]), ("row", cell[1]), ("box", box_of(cell, box))):
            by_key.setdefault(key, set()).add(cell)
    return by_key


def finished_groups(board, pieces, box, scoring):
    """What each full group (`claims`) or closed group (`points`) is worth."""
    if scoring == "claims":
        return {key: 1 for key, group in groups(box).items() if group <= set(board)}
    live = {cell for cell, _ in legal(board, pieces, box, same_symbol)}
    return {key: len(group & set(board)) for key, group in groups(box).items() if not group & live}
