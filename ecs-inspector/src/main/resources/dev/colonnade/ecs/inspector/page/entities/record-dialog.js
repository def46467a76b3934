// A dialog that asks for the fields of a new record: a link or a state.

import { getElement, setMessage, setText } from '../common/dom.js';
import { createControl } from './field-controls.js';
import { createFieldLayout } from './field.js';

const [dialog, title, fieldRows, error, confirmButton] =
  ['record-dialog', 'record-title', 'record-fields', 'record-error', 'confirm-record'].map(getElement);
getElement('cancel-record').onclick = () => dialog.close();

/** `submit` receives the edited values by field name. The dialog stays open if it throws. */
export function showRecordDialog({ heading, action, fields, submit }) {
  const editedValues = new Map();
  fieldRows.replaceChildren(...fields.map(field => {
    const control = createControl(field, {
      getValue: () => editedValues.get(field.name) ?? field.value,
      onEdit: value => editedValues.set(field.name, value),
      onSave() {},
    });
    control.showValue(field.value);
    if (field.editor === 'ENTITY') control.element.placeholder = 'an id, such as 12v1';
    return createFieldLayout(field, control.element);
  }));
  setText(title, heading);
  setText(confirmButton, action);
  setMessage(error, '');

  let isPending = false;
  confirmButton.onclick = async () => {
    if (isPending) return;
    isPending = true;
    try {
      await submit(Object.fromEntries(editedValues));
      dialog.close();
    } catch ({ message }) {
      setMessage(error, message);
    }
    isPending = false;
  };
  fieldRows.onkeydown = event => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.target.matches('select')) return;
    event.preventDefault();
    confirmButton.click();
  };
  dialog.showModal();
}
