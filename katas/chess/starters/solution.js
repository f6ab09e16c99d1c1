/** @type {(king: string, rook: string, bishop: string, knight: string) => string} */
function judge(king, rook, bishop, knight) {
  // en: Your turn: return "jaque mate" or "jaque". A square is written like "A1".
  // es: Te toca: devuelve "jaque mate" o "jaque". Una casilla se escribe como "A1".
  return "";
}

/** @type {(input: string) => string} */
function solve(input) {
  const answers = input.trim().split(/\r?\n/).map((line) => {
    const [king, rook, bishop, knight] = line.split(" ");
    return judge(king, rook, bishop, knight);
  });
  return answers.join("\n");
}

if (require.main === module) {
  let input = "";
  process.stdin.on("data", (chunk) => (input += chunk));
  process.stdin.on("end", () => console.log(solve(input)));
}

module.exports = { judge, solve };
