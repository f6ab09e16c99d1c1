// Finding and making the player's elements.

/**
 * @param {Element} root
 * @param {string} id
 */
export function part(root, id) {
  return /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
}

/**
 * An element with children, of which a string is always text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}
