"""The right solution of rover.py, as the function that the original statement asks for."""

STEPS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
LEFT = {"N": "W", "E": "N", "S": "E", "W": "S"}
RIGHT = {"N": "E", "E": "S", "S": "W", "W": "N"}


def drive(position: list[int], heading: str, commands: str) -> tuple[int, int, str]:
    x, y = position
    for command in commands:
        if command == "M":
            x, y = x + STEPS[heading][0], y + STEPS[heading][1]
        else:
            heading = (LEFT if command == "L" else RIGHT)[heading]
    return x, y, heading
