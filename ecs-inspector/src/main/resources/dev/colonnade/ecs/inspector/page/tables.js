import { fetchJson, startPolling } from './common/api.js';
import { createElement, formatBytes, formatCount, getElement, reconcileChildren, setChips, setText } from './common/dom.js';
import { updateLocation } from './common/location.js';
import { Pager } from './common/pager.js';
import { enableRovingFocus } from './common/roving-focus.js';
import { enableSorting } from './common/sorting.js';

function createRow({ kind, search }) {
  const listEntities = () => updateLocation({ search, view: 'entities' });
  const components = createElement('button', { className: 'chips', onclick: listEntities });
  const [size, capacity, memory] = ['size', 'capacity', 'memory'].map(className => createElement('td', { className }));
  const row = createElement('tr', {}, createElement('td', {}, components), size, capacity, memory);
  row.updateItem = table => {
    const names = table.components.map(name => (kind === 'ENTITIES' ? name : `${name} (${kind.toLowerCase()})`));
    setChips(components, names.length ? names : ['no components']);
    setText(size, formatCount(table.size));
    setText(capacity, formatCount(table.capacity));
    setText(memory, formatBytes(table.bytes));
    memory.style.setProperty('--fraction', `${100 * table.fraction}%`);
  };
  return row;
}

export function startTables() {
  const body = getElement('table-rows');
  const renderWithFocus = enableRovingFocus(body, 'button');
  const pager = new Pager(() => {
    getElement('table-list').scrollTop = 0;
    refresh();
  });
  const sorting = enableSorting(getElement('table-columns'), 'bytes', () => pager.moveTo(0));
  getElement('table-pager').append(pager.element);

  const refresh = startPolling({
    intervalMillis: 1000,
    load: signal => fetchJson('tables', { sort: sorting.column, order: sorting.order, ...pager.getQuery() }, signal),
    onResult({ bytes, page }) {
      const noun = page.total === 1 ? 'table' : 'tables';
      setText(getElement('table-totals'), `${formatCount(page.total)} ${noun} · ${formatBytes(bytes)}`);
      pager.showPage(page, 'tables');
      const tables = page.items.map(table => ({ ...table, fraction: table.bytes / (bytes || 1) }));
      renderWithFocus(() => reconcileChildren(body, tables, table => table.id, createRow));
    },
  });
}
