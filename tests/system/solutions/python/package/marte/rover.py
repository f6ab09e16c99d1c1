from dataclasses import dataclass

from .world import Direction, Planet


class ObstacleError(Exception):
    pass


@dataclass
class Rover:
    x: int
    y: int
    direction: Direction
    planet: Planet

    def execute(self, commands):
        for command in commands:
            if command in "lr":
                self.direction = self.direction.turned(1 if command == "r" else -1)
            else:
                self._step({"f": 1, "b": -1}[command])

    def _step(self, sign):
        dx, dy = self.direction.value
        cell = (self.x + sign * dx) % self.planet.width, (self.y + sign * dy) % self.planet.height
        if cell in self.planet.obstacles:
            raise ObstacleError(cell)
        self.x, self.y = cell
