// A card for each state and each resource.

import { fetchJson, startPolling } from './common/api.js';
import { markAsCommand, sendCommand, showNotice } from './common/commands.js';
import { createElement, createSpan, getElement, reconcileChildren, setMessage, setText, showOptions } from './common/dom.js';
import { createFieldRow, getFieldKey } from './entities/field.js';
import { showRecordDialog } from './entities/record-dialog.js';

/** Enters a state without fields at once, and asks for the fields of any other. */
async function enterState(id, { id: type, name }) {
  const fields = await fetchJson('state-form', { id, type });
  const submit = values => sendCommand('set-state', { id, type, fields: values });
  if (fields.length === 0) await submit({});
  else showRecordDialog({ heading: `Enter ${name}`, action: 'Enter', fields, submit });
}

function createStateChooser({ id, name, stateTypes }) {
  const select = createElement('select', { ariaLabel: `Next value of ${name}` });
  showOptions(select, stateTypes);
  const button = markAsCommand(createElement('button', { className: 'enter-state' }, 'Enter'));
  button.onclick = () => enterState(id, stateTypes[select.selectedIndex]).catch(error => showNotice('set-state', error.message));
  return createElement('div', { className: 'actions' }, select, button);
}

function createCard(resource) {
  const { id, name, kind, shown, stateTypes } = resource;
  const [valueType, fieldRows] = [createSpan('value-type'), createElement('div')];
  const problem = createElement('p', { className: 'field-error', hidden: true });
  const header = createElement('header', {}, createElement('h3', { title: id }, name), valueType);
  if (kind === 'state') header.append(createSpan('secondary', 'state'));
  if (!shown) {
    const hint = 'Annotate it with @ShowInEditor to see its fields.';
    header.append(createElement('span', { className: 'secondary', title: hint }, 'name only'));
  }
  const card = createElement('div', { className: shown ? 'card' : 'card hidden-fields' }, header, fieldRows, problem);
  card.dataset.name = name;
  if (stateTypes.length > 0) card.append(createStateChooser(resource));

  card.updateItem = latest => {
    setText(valueType, !shown || latest.valueType === name ? '' : latest.valueType || 'not set');
    setMessage(problem, latest.problem);
    // The key and the request name the value's type, so that a draft never reaches another type.
    reconcileChildren(fieldRows, latest.fields, field => `${latest.valueType} ${getFieldKey(field)}`,
      field => createFieldRow(field, `${name}.${field.name}`,
        value => sendCommand(`edit-${kind}`, { id, valueType: latest.valueType, field: field.name, value })));
  };
  return card;
}

export function startResources() {
  const [panel, cards, message] = ['resources', 'resource-cards', 'resource-message'].map(getElement);
  const refresh = startPolling({
    intervalMillis: 300,
    load: signal => panel.checkVisibility() && fetchJson('resources', {}, signal),
    onResult(resources) {
      if (!resources) return;
      setMessage(message, resources.length > 0 ? '' : 'The world has no resources or states.');
      reconcileChildren(cards, resources, ({ kind, id, shown }) => `${kind} ${id} ${shown}`, createCard);
    },
  });
  new ResizeObserver(refresh).observe(panel);
}
