import sys
from typing import NamedTuple


class Rover(NamedTuple):
    x: int
    y: int
    heading: str


def drive(max_x: int, max_y: int, rover: Rover, commands: str) -> Rover:
    # en: Your turn: return the rover as it is after its commands.
    # es: Te toca: devuelve el róver tal como queda tras sus órdenes.
    return rover


def main() -> None:
    corner, *lines = sys.stdin.read().strip().splitlines()
    max_x, max_y = map(int, corner.split())
    for index in range(0, len(lines), 2):
        x, y, heading = lines[index].split()
        commands = "".join(lines[index + 1 : index + 2]).strip()
        print(*drive(max_x, max_y, Rover(int(x), int(y), heading), commands))


if __name__ == "__main__":
    main()
