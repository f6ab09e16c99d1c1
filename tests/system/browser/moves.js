/* exported moves */

/**
 * Steps through the whole replay. It returns how many frames it saw, those in which a control lay
 * elsewhere on the screen than in the first, and the height of the lowest button or menu.
 */
function moves() {
  const controls = [...document.querySelectorAll("#player :is(button, select, input)")];
  const boxes = () => controls.map((control) => control.getBoundingClientRect());
  const [first, scrubber] = [JSON.stringify(boxes()), document.getElementById("scrubber")];
  const moved = [];
  for (let frame = 1; frame <= Number(scrubber.max); frame++) {
    document.getElementById("forward").click();
    if (JSON.stringify(boxes()) !== first) moved.push(frame);
  }
  const heights = boxes().map(({ height }) => height).filter((height) => height > 0);
  return { frames: scrubber.valueAsNumber, moved, lowest: Math.min(...heights) };
}
