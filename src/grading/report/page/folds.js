// Unfolds what a link leads to, and draws the pictures of what is unfolded.

/** Some browsers do not open a `details` for a link that leads into it. */
function unfoldTarget() {
  const target = location.hash ? document.getElementById(location.hash.slice(1)) : null;
  let fold = target?.closest("details");
  if (!fold) return;
  for (; fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
    drawPictures(fold);
  }
  target?.scrollIntoView();
}

/**
 * Until now each picture was its text, which also serves where scripts are forbidden.
 * @param {Element} fold
 */
function drawPictures(fold) {
  if (!fold.matches(".failure")) return;
  for (const text of fold.querySelectorAll("[data-picture]")) {
    const template = document.getElementById(text.getAttribute("data-picture") ?? "");
    if (template instanceof HTMLTemplateElement) text.replaceWith(template.content.cloneNode(true));
  }
}

for (const fold of document.querySelectorAll(".failure")) {
  fold.addEventListener("toggle", () => drawPictures(fold));
}
addEventListener("hashchange", unfoldTarget);
unfoldTarget();
