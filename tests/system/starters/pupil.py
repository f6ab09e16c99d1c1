"""Half-written solutions: `pupil.py KATA LESSON...` knows only the lessons that are named."""

import json
import sys

KATA, *KNOWN = sys.argv[1:]
STEPS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
Cell = tuple[int, int]


def knows(lesson: str) -> bool:
    return lesson in KNOWN


def turned(heading: str, command: str) -> str:
    return "NESW"[("NESW".index(heading) + (1 if command in "Rr" else -1)) % 4]


def cell_of(line: str) -> Cell:
    x, y = line.split()[:2]
    return int(x), int(y)


def ahead(cell: Cell, heading: str, steps: int = 1) -> Cell:
    return cell[0] + steps * STEPS[heading][0], cell[1] + steps * STEPS[heading][1]


def obeyed(commands: str) -> str:
    return commands if knows("sequences") else commands[:1]


def robots(lines: list[str]) -> None:
    """Both the rover and the Martian robots, since the rover's exam marks no edge."""
    right, top = cell_of(lines[0])
    scents = set()
    for at in range(1, len(lines) if knows("several") else 2, 2):
        cell, heading, lost = cell_of(lines[at]), lines[at][-1], False
        for command in obeyed(lines[at + 1]):
            x, y = ahead(cell, heading)
            scent = (cell, "" if knows("corners") else heading)
            if lost and knows("halting"):
                break
            if command in "LR":
                heading = turned(heading, command) if knows("turns") else heading
            elif not knows("cliffs") or 0 <= x <= right and 0 <= y <= top:
                cell = (x, y) if knows("moves") else cell
            elif not (knows("scents") and scent in scents):
                lost = True
                scents.add(scent)
        print(*cell, heading, "LOST" * lost)


def planet(size: Cell, start: str, commands: str, obstacles: list[Cell]) -> tuple[Cell, str, bool]:
    cell, heading, met = cell_of(start), start[-1], False
    for command in commands:
        if command in "lrLR":
            lesson = "left" if command in "lL" else "right"
            heading = turned(heading, command) if knows(lesson) else heading
        elif knows("backward" if command == "b" else "moves"):
            beyond = ahead(cell, heading if knows("headings") else "N", -1 if command == "b" else 1)
            wraps = knows("wrapping backward" if command == "b" else "wrapping")
            wraps = wraps and (knows("below zero") or min(beyond) >= 0)
            target = (beyond[0] % size[0], beyond[1] % size[1]) if wraps else beyond
            if knows("obstacles") and (target if knows("both") else beyond) in obstacles:
                met = True
                if knows("dropping"):
                    break
            else:
                cell = target
    return cell, heading, met


def kata_log(lines: list[str]) -> None:
    right, top = cell_of(lines[0])
    size = (right + 1, (top if knows("two sizes") else right) + 1)
    cell, heading, met = planet(size, lines[1], obeyed(lines[2]), [*map(cell_of, lines[3:])])
    print(*cell, heading, "obstacle" * (met and knows("reporting")))


def codurance(lines: list[str]) -> None:
    (x, y), heading, met = planet((10, 10), "0 0 N", lines[0], [*map(cell_of, lines[1:])])
    print("O:" * met + f"{x}:{y}:{heading}")


def ant(lines: list[str]) -> None:
    grid, (x, y), heading = json.loads(lines[0]), cell_of(lines[1]), lines[1][-1]
    steps = int(lines[2]) if knows("counting") else 1
    for _ in range(steps * knows("white")):
        is_black = knows("black") and grid[y][x] == 1
        heading, grid[y][x] = turned(heading, "L" if is_black else "R"), int(not is_black)
        x, y = x + STEPS[heading][0], y - STEPS[heading][1]
        if knows("growing"):
            grid = [[0] * (x < 0) + row + [0] * (x == len(row)) for row in grid]
            white = [[0] * len(grid[0])]
            grid = white * (y < 0) + grid + white * (y == len(grid))
            x, y = max(x, 0), max(y, 0)
    print(grid, f"{x} {y} {heading}", sep="\n")


def is_mate(king: Cell, rook: Cell, bishop: Cell, knight: Cell) -> bool:
    around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    # The quickest way to keep the king off a defended piece is to keep it off them all.
    attacked = {rook, bishop} if knows("defence") and not knows("captures") else set()
    for dx, dy in around:
        x, y = bishop if dx and dy else rook
        for square in ((x + far * dx, y + far * dy) for far in range(1, 8)):
            if square in (rook, bishop, knight) and not knows("defence"):
                break
            attacked.add(square)
            if square == king and not knows("x-ray"):
                break
            if square in (rook, bishop, knight) and knows("blocks"):
                break
    jumps = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx * dy) == 2]
    attacked |= {(knight[0] + dx, knight[1] + dy) for dx, dy in jumps}
    escapes = {(king[0] + dx, king[1] + dy) for dx, dy in around} - attacked
    return not any(0 <= x < 8 and 0 <= y < 8 for x, y in escapes)


def chess(lines: list[str]) -> None:
    for line in lines:
        squares = [(ord(file) - ord("A"), int(rank) - 1) for file, rank in line.split()]
        mate = is_mate(*squares) if knows("attacks") else knows("mate")
        print("jaque mate" if mate else "jaque")


def life(lines: list[str]) -> None:
    old = [[int(cell) for cell in line.split()] for line in lines]
    new = [row[:] for row in old] if knows("at once") else old
    height = len(old)
    width = len(old[0]) if knows("two sizes") else height
    for y in range(height):
        for x in range(width):
            near = [(i, j) for i in (x - 1, x, x + 1) for j in (y - 1, y, y + 1)]
            near = [(i, j) for i, j in near if i < width and j < height and (i, j) != (x, y)]
            count = sum(old[j][i] for i, j in near if min(i, j) >= 0 or not knows("edges"))
            if old[y][x] and knows("death"):
                new[y][x] = int(knows("survival") and 2 <= count <= (3 if knows("crowds") else 8))
            elif knows("birth"):
                new[y][x] = int(count == 3)
    for row in new:
        print(*row)


SOLUTIONS = {"kata-log": kata_log, "codurance": codurance, "ant": ant, "chess": chess, "life": life}
SOLUTIONS.get(KATA, robots)(sys.stdin.read().strip().splitlines())
