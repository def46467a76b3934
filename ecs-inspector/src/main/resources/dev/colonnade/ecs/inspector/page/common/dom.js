// DOM helpers. Strings only ever become text nodes, never markup.

export const getElement = id => document.getElementById(id);

export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const createSpan = (className, ...children) => createElement('span', { className }, ...children);

/** Does not replace an equal text, so that a selection in it persists. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** As `setText`, and hides the node while `text` is empty. */
export function setMessage(node, text) {
  setText(node, text);
  node.hidden = !text;
}

/**
 * Gives `container` one child per item, reusing the children whose key persists, with their focus
 * and input. `createChild` returns an element with an `updateItem(item)` method.
 */
export function reconcileChildren(container, items, getKey, createChild) {
  const keys = new Set(items.map(getKey));
  const reusable = new Map();
  for (const child of [...container.children]) {
    if (keys.has(child.key)) reusable.set(child.key, child);
    else child.remove();
  }
  let next = container.firstElementChild;
  for (const item of items) {
    const key = getKey(item);
    const child = reusable.get(key) ?? Object.assign(createChild(item), { key });
    reusable.delete(key);
    if (child === next) next = next.nextElementSibling;
    else container.insertBefore(child, next);
    child.updateItem(item);
  }
}

/** Gives `select` one option for each `{ id, name }`, and keeps its selection. */
export const showOptions = (select, choices) =>
  reconcileChildren(select, choices, ({ id }) => id,
    ({ id, name }) => Object.assign(new Option(name, id), { title: id, updateItem() {} }));

export function setChips(container, names) {
  const title = names.join(', ');
  if (container.title !== title) {
    container.title = title;
    container.replaceChildren(...names.map(name => createSpan('chip', name)));
  }
}

/** Sizes and clears the canvas, and returns a context whose unit is the CSS pixel. */
export function prepareCanvas(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext('2d');
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

export const getThemeColor = name => getComputedStyle(document.body).getPropertyValue(`--${name}`);

export const formatCount = count => count.toLocaleString('en-US');

export const formatMillis = millis => `${millis.toFixed(millis < 10 ? 3 : 1)} ms`;

export function formatBytes(bytes) {
  const exponent = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${(bytes / 1024 ** exponent).toFixed(exponent && 1)} ${['B', 'KiB', 'MiB', 'GiB'][exponent]}`;
}
