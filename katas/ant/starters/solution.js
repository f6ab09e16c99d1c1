/** @typedef {{ column: number, row: number, heading: string }} Ant */

/** @type {(grid: number[][], ant: Ant, steps: number) => { grid: number[][], ant: Ant }} */
function walk(grid, ant, steps) {
  // en: Your turn: return the grid and the ant as they are after the steps.
  // es: Te toca: devuelve la matriz y la hormiga tal como quedan tras los pasos.
  return { grid, ant };
}

/** @type {(input: string) => string} */
function solve(input) {
  const words = input.trim().split(/\s+/);
  const [column, row, heading, steps] = words.splice(-4);
  const start = { column: Number(column), row: Number(row), heading };
  const { grid, ant } = walk(JSON.parse(words.join("")), start, Number(steps));
  return `${JSON.stringify(grid).replaceAll(",", ", ")}\n${ant.column} ${ant.row} ${ant.heading}`;
}

if (require.main === module) {
  let input = "";
  process.stdin.on("data", (chunk) => (input += chunk));
  process.stdin.on("end", () => console.log(solve(input)));
}

module.exports = { walk, solve };
