// Requests that change the world, and the controls that send them, which have `data-command`.

import { postJson, refreshAll, RequestError } from './api.js';
import { createElement, getElement } from './dom.js';

const COMMAND_TIMEOUT_MILLIS = 2000;
const MAX_NOTICES = 3;

const lastResponseById = new Map();
let connected = false;
let focusBeforeDisconnect = null;

/** Recent samples of the server's clock minus the page's. Latency only makes a sample smaller. */
let clockOffsets = [];

export function synchronizeClock(serverMillis) {
  clockOffsets = [...clockOffsets.slice(-4), serverMillis - performance.now()];
}

/** Enables or disables every command control, and restores the focus that disabling removes. */
export function setConnected(isConnected) {
  if (connected === isConnected) return;
  connected = isConnected;
  if (!connected) focusBeforeDisconnect = document.activeElement;
  for (const control of document.querySelectorAll('[data-command]')) control.disabled = !connected;
  if (connected && document.activeElement === document.body) focusBeforeDisconnect?.focus({ preventScroll: true });
}

export function markAsCommand(control) {
  control.dataset.command = '';
  control.disabled = !connected;
  return control;
}

/** Shows `text` until it is dismissed, or until a command with the same `key` succeeds. */
export function showNotice(key, text) {
  removeNotice(key);
  const notices = getElement('notices');
  const dismiss = createElement('button', { className: 'link', onclick: () => removeNotice(key) }, 'Dismiss');
  notices.append(createElement('p', { className: 'message error', key }, createElement('span', {}, text), dismiss));
  if (notices.children.length > MAX_NOTICES) notices.firstElementChild.remove();
}

export function removeNotice(key) {
  [...getElement('notices').children].find(notice => notice.key === key)?.remove();
}

/** Concurrent requests can overtake each other, so those for one id are sent one at a time. */
async function runInOrder(id, postCommand) {
  const response = (lastResponseById.get(id) ?? Promise.resolve()).then(postCommand, postCommand);
  lastResponseById.set(id, response);
  try {
    return await response;
  } finally {
    if (lastResponseById.get(id) === response) lastResponseById.delete(id);
  }
}

/** Sends a command with a deadline in the server's clock, after which the server rejects it. */
export async function sendCommand(path, body = {}) {
  if (!connected) throw new RequestError(503, 'Not applied: the world was not updating.');
  const deadline = Math.round(performance.now() + Math.max(...clockOffsets)) + COMMAND_TIMEOUT_MILLIS;
  const postCommand = () => postJson(path, { ...body, deadline });
  const result = await (body.id === undefined ? postCommand() : runInOrder(body.id, postCommand));
  refreshAll();
  return result;
}

/** As `sendCommand`, but shows a failure as a notice and returns null. */
export async function runCommand(path, body) {
  try {
    const result = await sendCommand(path, body);
    removeNotice(path);
    return result;
  } catch (error) {
    showNotice(path, error.message);
    return null;
  }
}

/**
 * Calls `save(checked)` on each change, and reverts the checkbox if that returns null. Returns a
 * function that shows the world's value.
 */
export function bindSwitch(checkbox, save) {
  let pendingCount = 0;
  let liveValue = false;
  checkbox.onchange = async () => {
    checkbox.ariaBusy = ++pendingCount > 0;
    const result = await save(checkbox.checked);
    checkbox.ariaBusy = --pendingCount > 0;
    if (result === null) checkbox.checked = liveValue;
  };
  return value => {
    liveValue = value;
    if (pendingCount === 0) checkbox.checked = value;
  };
}
