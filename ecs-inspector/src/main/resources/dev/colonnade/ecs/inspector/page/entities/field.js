import { markAsCommand, removeNotice, showNotice } from '../common/commands.js';
import { createElement, setMessage } from '../common/dom.js';
import { navigateToEntity } from '../common/location.js';
import { createControl } from './field-controls.js';

let fieldCount = 0;

export const getFieldKey = field => `${field.name} ${field.editor}`;

/** Creates a row with the field's label, its `input` and the `accessories` beside that. */
export function createFieldLayout(field, input, ...accessories) {
  Object.assign(input, { id: `field-${fieldCount++}`, name: field.name });
  const label = createElement('label', { htmlFor: input.id }, field.name, ' ', createElement('small', {}, field.type));
  return createElement('div', { className: 'field' }, label, createElement('div', { className: 'control' }, input, ...accessories));
}

/**
 * Creates a field's row. It shows the live value unless it has a draft, which is an edit that is
 * not saved. Enter or leaving the control saves the draft, and Escape discards it. `saveValue`
 * resolves to the saved field, and `description` names the field in a notice.
 */
export function createFieldRow(field, description, saveValue) {
  let live = field;
  /** Null, or `{ value, saving, error }`, where `saving` is the promise of a save in progress. */
  let draft = null;

  const control = createControl(field, {
    getValue: () => (draft ?? live).value,
    onEdit(value) {
      draft = { value };
      showState();
    },
    onSave: saveDraft,
  });
  const input = control.element;
  const error = createElement('p', { className: 'field-error', role: 'alert', hidden: true });
  const targetLabel = createElement('span', { className: 'target-label', hidden: true });
  const goButton = createElement('button', { className: 'link go', hidden: true, onclick: openTarget }, 'Go');
  const nullButton = markAsCommand(createElement('button', { className: 'link set-null' }, 'Set null'));
  nullButton.hidden = field.editor !== 'TEXT' || field.type !== 'String';

  function showState() {
    if (!draft) control.showValue(live.value);
    input.ariaInvalid = Boolean(draft?.error);
    input.classList.toggle('draft', draft !== null);
    const liveText = live.value !== null && field.editor === 'TEXT' ? JSON.stringify(live.value) : live.value;
    setMessage(error, draft?.error ? `${draft.error} Live value: ${liveText}` : '');
    setMessage(targetLabel, draft ? '' : live.targetLabel);
    goButton.hidden = field.editor !== 'ENTITY' || !(draft ?? live).value;
  }

  async function sendDraft(sent) {
    try {
      live = await saveValue(sent.value);
      removeNotice(description);
      if (draft === sent) draft = null;
    } catch ({ message }) {
      sent.error = message;
      // A checkbox has no text to correct, so it returns to the live value.
      if (field.editor === 'CHECKBOX' && draft === sent) draft = null;
      // Without the focus, the row may be removed before its error is read.
      if (document.activeElement !== input || draft !== sent) showNotice(description, `${description} was not saved. ${message}`);
    }
    sent.saving = null;
    showState();
  }

  function saveDraft() {
    const sent = draft;
    return sent && (sent.saving ??= Promise.resolve(sent).then(sendDraft));
  }

  function discardDraft() {
    draft = null;
    removeNotice(description);
    showState();
  }

  async function openTarget() {
    await saveDraft();
    if (!draft && live.value) navigateToEntity(live.value);
  }

  // Keeps the focus in the control, so that a click does not first save its draft.
  nullButton.onmousedown = event => event.preventDefault();
  nullButton.onclick = () => {
    draft = { value: null };
    control.showValue(null);
    saveDraft();
  };
  input.addEventListener('blur', () => {
    if (!draft || draft.error || draft.saving || !document.hasFocus()) return;
    // An empty control over a null is unchanged. Only Enter replaces null with "".
    if (live.value === null && draft.value === '') discardDraft();
    else saveDraft();
  });
  input.addEventListener('keydown', event => {
    if (event.key === 'Escape') discardDraft();
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing && (draft || field.editor !== 'CHOICE')) {
      event.preventDefault();
      saveDraft();
    }
  });

  const row = createFieldLayout(field, input, targetLabel, goButton, nullButton);
  row.append(error);
  row.updateItem = latest => {
    live = latest;
    showState();
  };
  return row;
}
