// A kata-log rover as a bundler would take it: imports without endings, and a library that is not installed.

import chalk from "a-library-for-colours";
import { COMPASS, STEPS } from "./compass";

export default class Rover {
  constructor({ x, y, facing }, grid, obstacles = []) {
    Object.assign(this, { x, y, facing, grid, obstacles, blocked: false });
  }

  run(commands) {
    commands.every((command) => (command === "l" || command === "r" ? this.turn(command) : this.step(command)));
  }

  turn(side) {
    return (this.facing = COMPASS[(COMPASS.indexOf(this.facing) + (side === "r" ? 1 : 3)) % 4]);
  }

  step(way) {
    const [dx, dy] = (STEPS[this.facing] ?? [0, 0]).map((delta) => (way === "f" ? delta : -delta));
    const { width, height } = this.grid;
    const [x, y] = [(this.x + dx + width) % width, (this.y + dy + height) % height];
    this.blocked = this.obstacles.some((rock) => rock.x === x && rock.y === y);
    return !this.blocked && Object.assign(this, { x, y });
  }

  draw() {
    console.log(chalk.red(this.facing));
  }
}
