/* global document, RIGHT_OF, LEFT_OF */
// A page's script, which exports nothing, uses another script's names, and changes the rover that it is given.

document.querySelector("#go").addEventListener("click", () => drive({ x: 0, y: 0, direction: "N" }, "M"));

function drive(rover, commands) {
  for (const command of commands) {
    if (command !== "M") rover.direction = (command === "R" ? RIGHT_OF : LEFT_OF)[rover.direction];
    else if ("NS".includes(rover.direction)) rover.y += rover.direction === "N" ? 1 : -1;
    else rover.x += rover.direction === "E" ? 1 : -1;
  }
}
