/** @type {(volley: number, slots: number[], arena: string[]) => { slot: number, path: string }} */
function aim(volley, slots, arena) {
  // en: Your turn: return one of the slots that stand, and a path. Row 0 is nearest, and in
  // en: arena[y][x] ^ is your rocket, v the enemy's and X an explosion.
  // es: Te toca: devuelve una ranura en pie y una ruta. La fila 0 es la más cercana, y en
  // es: arena[y][x] ^ es un cohete tuyo, v uno del rival y X una explosión.
  return { slot: slots[volley % slots.length], path: "0".repeat(arena.length + 1) };
}

async function play() {
  const { createInterface } = require("node:readline");
  for await (const line of createInterface({ input: process.stdin })) {
    const [word, volley, own, , tiles] = line.split(" ");
    if (word === "volley") {
      const slots = [0, 1, 2].filter((slot) => own[slot] === "1");
      const { slot, path } = aim(Number(volley), slots, tiles.split("/").reverse());
      console.log(`fire ${slot} ${path}`);
    } else {
      console.log({ hello: "bot 1 Mine", duel: "ready", end: "done" }[word]);
    }
  }
}

if (require.main === module) play();

module.exports = { aim };
