// One control per kind of field editor. Each is `{ element, showValue(value) }`.

import { markAsCommand } from '../common/commands.js';
import { createElement, setText } from '../common/dom.js';

/** A textarea reports every line break as "\n". */
const normalizeLineBreaks = text => text.replace(/\r\n?/g, '\n');

/** Applies the edit that produced `edited` to `original`, keeping the line breaks outside it. */
function applyEdit(original, edited, caretIndex) {
  const units = original.match(/\r\n|[^]/g) ?? [];
  const normalized = normalizeLineBreaks(original);
  const maxSuffix = Math.min(normalized.length, edited.length - caretIndex);
  let [prefix, suffix] = [0, 0];
  while (suffix < maxSuffix && normalized.at(-1 - suffix) === edited.at(-1 - suffix)) suffix++;
  const maxPrefix = Math.min(normalized.length, edited.length) - suffix;
  while (prefix < maxPrefix && normalized[prefix] === edited[prefix]) prefix++;
  return [...units.slice(0, prefix), edited.slice(prefix, edited.length - suffix), ...units.slice(units.length - suffix)].join('');
}

function createTextControl({ editor }, { getValue, onEdit }) {
  const element = editor === 'TEXT' ? createElement('textarea', { rows: 1 }) : createElement('input', { type: 'text' });
  Object.assign(element, { spellcheck: false, autocomplete: 'off' });
  element.oninput = () => {
    element.placeholder = '';
    onEdit(applyEdit(getValue() ?? '', element.value, element.selectionEnd));
  };
  function showValue(value) {
    element.placeholder = value === null ? 'null' : '';
    const text = normalizeLineBreaks(value ?? '');
    if (element.value === text) return;
    const { selectionStart, selectionEnd, value: { length } } = element;
    element.value = text;
    // A selection that reached the end still does, so that typing replaces the whole live value.
    const mapIndex = index => (index === length ? text.length : index);
    if (document.activeElement === element) element.setSelectionRange(mapIndex(selectionStart), mapIndex(selectionEnd));
  }
  return { element, showValue };
}

/** A choice by pointer is saved at once. A choice by key stays a draft, as keys pass other values. */
function createChoiceControl({ choices }, { onEdit, onSave }) {
  const options = [...choices.map(choice => new Option(choice, choice)), new Option('null', '')];
  const element = markAsCommand(createElement('select', {}, ...options));
  let isKeyDown = false;
  let shownValue;
  element.onkeydown = ({ key, altKey }) => { isKeyDown = !altKey && key !== ' ' && key !== 'Enter'; };
  element.onkeyup = element.onpointerdown = () => { isKeyDown = false; };
  element.onchange = () => {
    shownValue = undefined;
    onEdit(element.value || null);
    if (!isKeyDown) onSave();
  };
  function showValue(value) {
    // Assigning an unchanged value would reset the highlight in the open list.
    if (value !== shownValue) element.value = (shownValue = value) ?? '';
  }
  return { element, showValue };
}

function createCheckboxControl(field, { onEdit, onSave }) {
  const element = markAsCommand(createElement('input', { type: 'checkbox', role: 'switch' }));
  element.onchange = () => {
    onEdit(String(element.checked));
    onSave();
  };
  return { element, showValue: value => { element.checked = value === 'true'; } };
}

function createReadOnlyControl() {
  const element = createElement('output', { ariaLive: 'off' });
  return { element, showValue: value => setText(element, value ?? 'null') };
}

const CONTROL_FACTORIES = { CHOICE: createChoiceControl, CHECKBOX: createCheckboxControl, NONE: createReadOnlyControl };

export const createControl = (field, callbacks) => (CONTROL_FACTORIES[field.editor] ?? createTextControl)(field, callbacks);
