/** @type {(king: string, rook: string, bishop: string, knight: string) => boolean} */
function isMate(king, rook, bishop, knight) {
  // en: Your turn: say whether the king has no way out. A square is written like "A1".
  // es: Te toca: di si el rey no tiene escapatoria. Una casilla se escribe como "A1".
  return false;
}

/** @type {(input: string) => string} */
function solve(input) {
  const answers = input.trim().split(/\r?\n/).map((line) => {
    const [king, rook, bishop, knight] = line.split(" ");
    return isMate(king, rook, bishop, knight) ? "jaque mate" : "jaque";
  });
  return answers.join("\n");
}

if (require.main === module) {
  let input = "";
  process.stdin.on("data", (chunk) => (input += chunk));
  process.stdin.on("end", () => console.log(solve(input)));
}

module.exports = { isMate, solve };
