import { Cell, Heading } from "./grid";

const ORDER = [Heading.North, Heading.East, Heading.South, Heading.West];

export class MarsRover {
  constructor(private readonly obstacles: Cell[] = []) {}

  execute(commands: string): string {
    let [x, y, way] = [0, 0, 0];
    for (const command of commands) {
      if (command !== "M") {
        way = (way + (command === "R" ? 1 : 3)) % 4;
        continue;
      }
      const next: Cell = { x: (x + [0, 1, 0, 9][way]) % 10, y: (y + [1, 0, 9, 0][way]) % 10 };
      if (this.obstacles.some((cell) => cell.x === next.x && cell.y === next.y)) return `O:${x}:${y}:${ORDER[way]}`;
      ({ x, y } = next);
    }
    return `${x}:${y}:${ORDER[way]}`;
  }
}
