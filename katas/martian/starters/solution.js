/** @typedef {{ x: number, y: number, heading: string, lost: boolean }} Robot */

/** @type {(maxX: number, maxY: number, scents: Set<string>, robot: Robot, commands: string) => Robot} */
function drive(maxX, maxY, scents, robot, commands) {
  // en: Your turn: return the robot as it is after its commands. All robots share `scents`.
  // es: Te toca: devuelve el robot tal como queda tras sus órdenes. Todos comparten `scents`.
  return robot;
}

/** @type {(input: string) => string} */
function solve(input) {
  const [corner, ...lines] = input.trim().split(/\r?\n/);
  const [maxX, maxY] = corner.split(" ").map(Number);
  const scents = new Set();
  const answers = [];
  for (let index = 0; index < lines.length; index += 2) {
    const [x, y, heading] = lines[index].split(" ");
    const start = { x: Number(x), y: Number(y), heading, lost: false };
    const end = drive(maxX, maxY, scents, start, lines[index + 1] ?? "");
    answers.push(`${end.x} ${end.y} ${end.heading}${end.lost ? " LOST" : ""}`);
  }
  return answers.join("\n");
}

if (require.main === module) {
  let input = "";
  process.stdin.on("data", (chunk) => (input += chunk));
  process.stdin.on("end", () => console.log(solve(input)));
}

module.exports = { drive, solve };
