// The selected entity: its actions, its parent and a card for each component.

import { fetchJson, startPolling } from '../common/api.js';
import { bindSwitch, runCommand, sendCommand, showNotice } from '../common/commands.js';
import { getElement, reconcileChildren, setMessage, setText, showOptions } from '../common/dom.js';
import { navigateToEntity, onLocationChange, updateLocation } from '../common/location.js';
import { createCard } from './card.js';
import { createFieldRow, getFieldKey } from './field.js';
import { showRecordDialog } from './record-dialog.js';

const [panel, title, message, body, cards, parentSlot, addable, dialog] =
  ['detail', 'detail-title', 'detail-message', 'detail-body', 'cards', 'parent', 'addable-components', 'despawn-dialog']
    .map(getElement);

/** The parent row and the Enabled switch stand for these components. */
const BUILT_IN_COMPONENTS = ['dev.colonnade.ecs.ChildOf', 'dev.colonnade.ecs.Disabled'];

/** Calls `revealEntity(id, ancestors)` once an entity that was not selected in the tree has loaded. */
export function startDetail(revealEntity) {
  let entityId = '';
  let mustReveal = false;
  let knownComponents = [];
  const showEnabled = bindSwitch(getElement('enabled'), enabled => runCommand('enable', { id: entityId, enabled }));

  function clearDetail(text) {
    cards.replaceChildren();
    parentSlot.replaceChildren();
    body.hidden = true;
    setMessage(message, text);
  }

  function showAddableComponents(present) {
    const absent = knownComponents.filter(known => known.multiple || !present.some(({ id }) => id === known.id));
    showOptions(addable, [{ id: '', name: 'Choose a component…' }, ...absent]);
  }

  async function addComponent() {
    const component = knownComponents.find(({ id }) => id === addable.value);
    if (!component) return addable.focus();
    const address = { id: entityId, component: component.id };
    if (!component.relation) return runCommand('add', address);
    showRecordDialog({
      heading: `New ${component.name} link from ${entityId}`,
      action: 'Add',
      fields: await fetchJson('link-form', address),
      submit: fields => sendCommand('add', { ...address, fields }),
    });
  }

  function showDetail({ entity, parent, ancestors, components }) {
    const { id } = entity;
    setText(title, `${entity.label || 'Entity'} · ${id}`);
    setMessage(message, '');
    body.hidden = false;
    showEnabled(!entity.disabled);
    reconcileChildren(parentSlot, [parent], getFieldKey,
      field => createFieldRow(field, `The parent of ${id}`, value => sendCommand('parent', { id, value })));
    reconcileChildren(cards, components.filter(component => !BUILT_IN_COMPONENTS.includes(component.id)),
      component => component.id, component => createCard(id, component, refreshDetail));
    showAddableComponents(components);
    if (mustReveal) {
      mustReveal = false;
      revealEntity(id, ancestors);
    }
  }

  const getQuery = () => Object.assign({ id: entityId }, ...[...cards.children].map(card => card.getQuery?.()));
  const refreshDetail = startPolling({
    intervalMillis: 200,
    load: signal => entityId && fetchJson('entity', getQuery(), signal),
    onResult: detail => detail && showDetail(detail),
    onError: error => [400, 404, 500].includes(error.status) && clearDetail(error.message),
  });
  const refreshComponents = startPolling({
    intervalMillis: 5000,
    load: signal => (entityId ? fetchJson('components', {}, signal) : []),
    onResult: components => (knownComponents = components),
  });

  onLocationChange(({ entity, search }, { reveal }) => {
    mustReveal = !search && (reveal || (mustReveal && entity === entityId));
    if (entity === entityId) return;
    entityId = entity;
    if (body.contains(document.activeElement)) panel.focus();
    dialog.close();
    setText(title, entity ? `Entity · ${entity}` : 'Components');
    clearDetail(entity ? '' : 'Select an entity to see its components.');
    refreshDetail();
    refreshComponents();
  });

  getElement('find-references').onclick = () => updateLocation({ search: `->${entityId}`, view: 'entities' });
  getElement('add-component').onclick = () => addComponent().catch(error => showNotice('add', error.message));
  getElement('copy').onclick = async () => {
    const copy = await runCommand('copy', { id: entityId });
    if (copy) navigateToEntity(copy.id);
  };
  getElement('despawn').onclick = () => {
    setText(getElement('despawn-question'), `Despawn ${title.textContent}, with its children and all else that cascades from it?`);
    dialog.showModal();
  };
  getElement('cancel-despawn').onclick = () => dialog.close();
  getElement('confirm-despawn').onclick = async () => {
    dialog.close();
    if (await runCommand('despawn', { id: entityId })) updateLocation({ entity: '', view: 'entities' });
  };
}
