/** Building elements. A string is always text, so what users write can never become markup. */

import { oneAtATime } from "./taps.js";

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | (Leaf | (Leaf | (Leaf | Leaf[])[])[])[]} Child
 * @typedef {Record<string, any>} Attributes `onclick` and its kin listen; `style` is an object;
 *   null, undefined and false leave an attribute out (but `aria-*` keeps false).
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {Map<string, SVGGElement>} Copying a drawing is quicker than reading it again. */
const parsed = new Map();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return add(set(document.createElement(tag), attributes), children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return add(set(document.createElementNS(SVG, tag), attributes), children);
}

/**
 * Our own artwork, from SVG markup, as a group. Never give it a user's text. The page's content
 * security policy ignores `style="…"` here, so use classes and presentation attributes.
 * @param {string} markup
 * @param {Attributes} [attributes]
 */
export function drawing(markup, attributes = {}) {
  let group = parsed.get(markup);
  if (!group) {
    parsed.set(markup, (group = svg("g")));
    // eslint-disable-next-line no-restricted-properties -- the one door for our own artwork
    group.innerHTML = markup;
  }
  return set(/** @type {SVGGElement} */ (group.cloneNode(true)), attributes);
}

/**
 * A small picture that stands beside words, and so is hidden from screen readers.
 * @param {string} viewBox
 * @param {string | Node} art Markup, as for `drawing`, or an element.
 * @param {Attributes} [attributes]
 */
export function picture(viewBox, art, attributes = {}) {
  const inside = typeof art === "string" ? drawing(art) : art;
  return svg("svg", { viewBox, class: "picture", "aria-hidden": true, ...attributes }, inside);
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    const isAria = name.startsWith("aria-");
    if (value === null || value === undefined || (value === false && !isAria)) {
      element.removeAttribute(name);
    } else if (name === "onclick" || name === "onsubmit") {
      element.addEventListener(name.slice(2), oneAtATime(element, value));
    } else if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (name === "style") {
      for (const property in value) element.style.setProperty(property, value[property]);
    } else {
      element.setAttribute(name, value === true && !isAria ? "" : value);
    }
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} Target
 * @param {Target} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  if (element.firstChild) element.replaceChildren();
  return add(element, children);
}

/**
 * @template {Element} Target
 * @param {Target} element
 * @param {Child[]} children
 * @returns {Target}
 */
function add(element, children) {
  for (const child of children) {
    if (Array.isArray(child)) add(element, child);
    else if (child instanceof Node) element.appendChild(child);
    else if (child || child === 0) element.append(`${child}`);
  }
  return element;
}

/**
 * As `fill`, but what is already there stays, and is not laid out again. So the children must have
 * no listeners, and are of no use afterwards.
 * @param {Element} element
 * @param {...Child} children
 */
export function patch(element, ...children) {
  mend(element, fill(document.createElement("div"), ...children));
}

/**
 * @param {Node} shown
 * @param {Node} model
 */
function mend(shown, model) {
  const [olds, news] = [[...shown.childNodes], [...model.childNodes]];
  for (const surplus of olds.splice(news.length)) surplus.remove();
  news.forEach((node, at) => {
    const old = olds[at];
    if (!old) shown.appendChild(node);
    else if (old.isEqualNode(node)) return;
    else if (old.cloneNode().isEqualNode(node.cloneNode())) mend(old, node);
    else old.replaceWith(node);
  });
}

/**
 * As `fill`, but the focus stays with the control that has the same `data-key`, or else place.
 * @template {Element} Target
 * @param {Target} element
 * @param {...Child} children
 */
export function refill(element, ...children) {
  const controls = () =>
    /** @type {HTMLElement[]} */ ([...element.querySelectorAll("a, button, input, select")]);
  const focused = controls().findIndex((control) => control === document.activeElement);
  const key = controls()[focused]?.dataset.key;
  fill(element, ...children);
  if (focused < 0) return element;
  const now = controls();
  (now.find(({ dataset }) => key && dataset.key === key) ?? now[focused] ?? now.at(-1))?.focus();
  return element;
}

/**
 * The attributes that make a shape on a board a button, for pointer, keyboard and screen reader.
 * @param {string} label
 * @param {(event: Event) => void} press
 * @returns {Attributes}
 */
export function pressable(label, press) {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onclick: press,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press(event);
    },
  };
}
