"""A program that opens a file of a fixed name, and keeps a log beside it."""

from pathlib import Path

size, *lines = Path("input.txt").read_text().splitlines()
for start, commands in zip(lines[::2], lines[1::2], strict=True):
    column, row, heading = start.split()
    x, y, way = int(column), int(row), "NESW".index(heading)
    for command in commands:
        if command == "M":
            x, y = x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]
        else:
            way = (way + (1 if command == "R" else -1)) % 4
    print(x, y, "NESW"[way])
Path("runs.log").write_text(size)
