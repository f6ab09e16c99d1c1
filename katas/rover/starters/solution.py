import sys
from typing import NamedTuple


class Rover(NamedTuple):
    x: int
    y: int
    heading: str


def drive(max_x: int, max_y: int, rover: Rover, commands: str) -> Rover:
    # en: Your turn: return the rover as it is after its commands.
    # es: Te toca: devuelve el rover tal como queda tras sus órdenes.
    return rover


def solve(text: str) -> str:
    corner, *lines = text.strip().splitlines()
    max_x, max_y = map(int, corner.split())
    answers = []
    for index in range(0, len(lines), 2):
        x, y, heading = lines[index].split()
        commands = "".join(lines[index + 1 : index + 2]).strip()
        end = drive(max_x, max_y, Rover(int(x), int(y), heading), commands)
        answers.append(" ".join(map(str, end)))
    return "\n".join(answers)


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
