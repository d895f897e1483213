"""A fast solver with a subtle bug, for `fillsquare stress` to find.

It gets one solution by elimination, and then adds quiet patterns while that saves touches.
A pattern is one integer, with cell (r, c) at bit r * size + c.
"""

import sys

# By their highest cell: some cells, and the touches that toggle them.
Pivots = dict[int, tuple[int, int]]


def toggled_by(cell: int, size: int) -> int:
    """Return the cells that one touch toggles."""
    r, c = divmod(cell, size)
    around = [(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return sum(1 << y * size + x for y, x in around if 0 <= y < size and 0 <= x < size)


def touch_count(pattern: int) -> int:
    """Return the number of touches in a pattern."""
    return bin(pattern).count("1")


def reduce(cells: int, touches: int, pivots: Pivots) -> tuple[int, int]:
    """Clear the highest of the cells for as long as a pivot has it."""
    while pivot := pivots.get(cells.bit_length()):
        cells, touches = cells ^ pivot[0], touches ^ pivot[1]
    return cells, touches


def solve(dark: int, size: int) -> int:
    """Return touches that light the dark cells."""
    pivots: Pivots = {}
    quiet = []
    for cell in range(size * size):
        cells, touches = reduce(toggled_by(cell, size), 1 << cell, pivots)
        if cells:
            pivots[cells.bit_length()] = cells, touches
        else:
            quiet.append(touches)
    best = reduce(dark, 0, pivots)[1]
    while True:
        better = min([best] + [best ^ pattern for pattern in quiet], key=touch_count)
        if better == best:
            return best
        best = better


def main() -> None:
    """Read a board from stdin and print the touches."""
    lines = sys.stdin.read().split()[1:]
    size = len(lines)
    dark = sum(1 << cell for cell, led in enumerate("".join(lines)) if led == ".")
    best = solve(dark, size)
    for r in range(size):
        print("".join(".X"[best >> r * size + c & 1] for c in range(size)))


if __name__ == "__main__":
    main()
