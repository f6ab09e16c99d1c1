import json
import sys
from typing import NamedTuple


class Ant(NamedTuple):
    column: int
    row: int
    heading: str


def walk(grid: list[list[int]], ant: Ant, steps: int) -> tuple[list[list[int]], Ant]:
    # en: Your turn: return the grid and the ant as they are after the steps.
    # es: Te toca: devuelve la matriz y la hormiga tal como quedan tras los pasos.
    return grid, ant


def solve(text: str) -> str:
    matrix, column, row, heading, steps = text.rsplit(maxsplit=4)
    grid, ant = walk(json.loads(matrix), Ant(int(column), int(row), heading), int(steps))
    return f"{grid}\n" + " ".join(map(str, ant))


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
