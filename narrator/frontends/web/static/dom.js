/** Builds elements. A string is only ever a text node, so nobody's words can become markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] Those that are false or missing are left out.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {Attributes} attributes
 * @param {() => void} press
 * @param {Child[]} children
 */
export function button(attributes, press, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", press);
  return made;
}

/** @param {string} id Of an element in index.html. */
export function part(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @type {WeakMap<Element, Node>} */
const drawn = new WeakMap();

/**
 * Replaces what `parent` holds, unless that would change nothing. A control with a `data-key` keeps its focus and
 * what was typed in it, so that somebody else's move disturbs nobody.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const fresh = element("div", {}, ...children);
  if (drawn.get(parent)?.isEqualNode(fresh)) return;
  drawn.set(parent, fresh.cloneNode(true));
  const focused = document.activeElement;
  const before = keyed(parent);
  parent.replaceChildren(...fresh.childNodes);
  for (const [key, control] of keyed(parent)) {
    const old = before.get(key);
    if (old instanceof HTMLInputElement && control instanceof HTMLInputElement) {
      if (old.value !== old.defaultValue) control.value = old.value;
      if (old.checked !== old.defaultChecked) control.checked = old.checked;
    }
    if (old instanceof HTMLDetailsElement && control instanceof HTMLDetailsElement) control.open = old.open;
    if (old === focused) control.focus({ preventScroll: true });
  }
}

/** @param {Element} parent */
function keyed(parent) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll("[data-key]"));
  return new Map([...controls].map((control) => [control.dataset.key, control]));
}

/**
 * A plain button that is known by its words.
 * @param {string} label
 * @param {() => void} press
 * @param {Attributes} [attributes]
 */
export function action(label, press, attributes = {}) {
  return button({ class: "action", "data-key": attributes["aria-label"] ?? label, ...attributes }, press, label);
}

/**
 * Buttons side by side, or nothing if there are none.
 * @param {Child[]} children
 */
export function row(...children) {
  return children.some(Boolean) && element("div", { class: "row" }, ...children);
}

/**
 * A titled part of a panel, or nothing if it would be empty.
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return children.some(Boolean) && element("section", {}, element("h2", { class: "label" }, title), ...children);
}

/**
 * A labelled box for a few words, with the button that sends them.
 * @param {string} label
 * @param {string} verb
 * @param {(words: string) => void} send
 * @param {Attributes} [attributes] Of the box.
 */
export function field(label, verb, send, attributes = {}) {
  const box = element("input", { type: "text", autocomplete: "off", "data-key": label, ...attributes });
  const form = element(
    "form",
    { class: "field" },
    element("label", {}, element("span", { class: "small" }, label), box),
    element("button", { class: "action", "data-key": verb }, verb),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(box.value.trim());
  });
  return form;
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}
