import sys
from typing import NamedTuple


class Robot(NamedTuple):
    x: int
    y: int
    heading: str
    lost: bool = False


def drive(
    max_x: int, max_y: int, scents: set[tuple[int, int]], robot: Robot, commands: str
) -> Robot:
    # en: Your turn: return the robot as it is after its commands. All robots share `scents`.
    # es: Te toca: devuelve el robot tal como queda tras sus órdenes. Todos comparten `scents`.
    return robot


def solve(text: str) -> str:
    corner, *lines = text.strip().splitlines()
    max_x, max_y = map(int, corner.split())
    scents: set[tuple[int, int]] = set()
    answers = []
    for index in range(0, len(lines), 2):
        x, y, heading = lines[index].split()
        commands = "".join(lines[index + 1 : index + 2]).strip()
        end = drive(max_x, max_y, scents, Robot(int(x), int(y), heading), commands)
        answers.append(f"{end.x} {end.y} {end.heading}" + (" LOST" if end.lost else ""))
    return "\n".join(answers)


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
