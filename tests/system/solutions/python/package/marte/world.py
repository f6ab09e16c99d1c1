from enum import Enum


class Direction(Enum):
    NORTH = (0, 1)
    EAST = (1, 0)
    SOUTH = (0, -1)
    WEST = (-1, 0)

    def turned(self, quarters):
        order = list(Direction)
        return order[(order.index(self) + quarters) % 4]


class Planet:
    def __init__(self, width, height, obstacles=()):
        self.width, self.height, self.obstacles = width, height, set(obstacles)
