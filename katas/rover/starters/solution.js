/** @typedef {{ x: number, y: number, heading: string }} Rover */

/** @type {(maxX: number, maxY: number, rover: Rover, commands: string) => Rover} */
function drive(maxX, maxY, rover, commands) {
  // en: Your turn: return the rover as it is after its commands.
  // es: Te toca: devuelve el rover tal como queda tras sus órdenes.
  return rover;
}

/** @type {(input: string) => string} */
function solve(input) {
  const [corner, ...lines] = input.trim().split(/\r?\n/);
  const [maxX, maxY] = corner.split(" ").map(Number);
  const answers = [];
  for (let index = 0; index < lines.length; index += 2) {
    const [x, y, heading] = lines[index].split(" ");
    const end = drive(maxX, maxY, { x: Number(x), y: Number(y), heading }, lines[index + 1] ?? "");
    answers.push(`${end.x} ${end.y} ${end.heading}`);
  }
  return answers.join("\n");
}

if (require.main === module) {
  let input = "";
  process.stdin.on("data", (chunk) => (input += chunk));
  process.stdin.on("end", () => console.log(solve(input)));
}

module.exports = { drive, solve };
