// The modules, systems and observers, with their switches and their times.

import { bindSwitch, markAsCommand, runCommand } from '../common/commands.js';
import { createElement, createSpan, formatCount, formatMillis, getElement, reconcileChildren, setText } from '../common/dom.js';
import { updateLocation } from '../common/location.js';
import { enableRovingFocus } from '../common/roving-focus.js';
import { enableSorting } from '../common/sorting.js';
import { Chart, getSystemColor } from './chart.js';
import { addFrames, computeStatistics, computeSum, findSlowestFrame, findSparseCandidates, frames } from './frame-history.js';

const COLUMN_FORMATS = { rows: formatCount, changes: formatCount, frame: formatMillis, mean: formatMillis, peak: formatMillis };
const MAX_SPARSE_HINTS = 3;

function measureSystems(systems, frame) {
  const ids = systems.map(system => system.id);
  if (ids.length === 0) return {};
  const sumOf = measure => computeSum(ids.map(id => frame?.[measure][id] ?? 0));
  return { rows: sumOf('rows'), changes: sumOf('changes'), frame: sumOf('millis'), ...computeStatistics(ids) };
}

function listRows(module, frame) {
  const members = module.members.map(member => ({
    ...member,
    kind: member.phase === null ? 'observer' : 'system',
    active: module.enabled && member.enabled,
    ...measureSystems(member.phase === null ? [] : [member], frame),
  }));
  const systems = members.filter(member => member.kind === 'system');
  return [{ ...module, kind: 'module', active: module.enabled, ...measureSystems(systems, frame) }, ...members];
}

/** Creates the button that lists a system's entities. Right and Left move between it and the switch. */
function createEntitiesButton(queryName, checkbox) {
  const search = `system:${queryName.replace(/\s/g, '')}`;
  const button = createElement('button', { className: 'link list-entities', tabIndex: -1, title: `List the entities of ${queryName}` });
  button.onclick = () => updateLocation({ search, view: 'entities' });
  checkbox.onkeydown = ({ key }) => { if (key === 'ArrowRight') button.focus(); };
  button.onkeydown = ({ key }) => { if (key === 'ArrowLeft') checkbox.focus(); };
  return button;
}

function createSparseHint({ name }) {
  const rowCount = createSpan('');
  const hint = createElement('li', {}, 'Adding and removing ', createElement('b', {}, name), ' moves ', rowCount,
    ' rows per frame. Consider ', createElement('code', {}, 'sparse = true'), '.');
  hint.updateItem = ({ rowsPerFrame }) => setText(rowCount, formatCount(rowsPerFrame));
  return hint;
}

function createRow({ id, kind, name, phase, queryName }, chart) {
  const checkbox = markAsCommand(createElement('input', { type: 'checkbox', role: 'switch', hidden: id === null }));
  const showEnabled = bindSwitch(checkbox, enabled => id !== null && runCommand('switch', { id, enabled }));
  const swatch = createSpan('swatch');
  const label = createElement('label', {}, checkbox, swatch,
    createSpan('name', name, ' ', createElement('small', {}, kind === 'observer' ? 'OBSERVER' : phase ?? '')));
  const cells = Object.keys(COLUMN_FORMATS).map(className => createElement('td', { className }));
  if (queryName) cells[0].append(createEntitiesButton(queryName, checkbox));
  const row = createElement('tr', { className: kind }, createElement('td', {}, label), ...cells);
  row.dataset.name = name;
  if (kind === 'system') {
    swatch.style.background = getSystemColor(id);
    row.onpointerenter = checkbox.onfocus = () => chart.highlightSystem(id);
    row.onpointerleave = checkbox.onblur = () => chart.highlightSystem(null);
  }
  row.updateItem = item => {
    showEnabled(item.enabled);
    row.classList.toggle('inactive', !item.active);
    for (const cell of cells) {
      const column = cell.className;
      const hasValue = column in item && (column !== 'rows' || kind === 'module' || queryName);
      setText(cell.firstElementChild ?? cell, hasValue ? COLUMN_FORMATS[column](item[column]) : '');
    }
  };
  return row;
}

/** Returns a function that shows a status. */
export function startSystems() {
  const [body, selectionButton] = ['system-rows', 'frame-selection'].map(getElement);
  const renderWithFocus = enableRovingFocus(body, 'input');
  const sorting = enableSorting(getElement('system-columns'), 'schedule', renderSystems);
  const chart = new Chart(showSelection);
  let modules = [];
  let columnBeforeSelection = null;

  /** Selecting a frame sorts by its times, until the selection is cleared. */
  function showSelection() {
    if (chart.selectedFrame) columnBeforeSelection ??= sorting.column;
    sorting.setColumn(chart.selectedFrame ? 'frame' : columnBeforeSelection ?? sorting.column);
    if (!chart.selectedFrame) columnBeforeSelection = null;
    renderSystems();
  }

  function sortRows(rowsByModule, systems) {
    const { column, order } = sorting;
    if (column === 'schedule') return (order === 'ascending' ? rowsByModule : rowsByModule.toReversed()).flat();
    // Rows keep their order under the pointer, so that a click reaches the intended switch.
    const shownIds = body.matches(':hover') ? [...body.children].map(row => row.key) : [];
    const sign = order === 'ascending' ? 1 : -1;
    return systems.toSorted((a, b) => shownIds.indexOf(a.id) - shownIds.indexOf(b.id) || sign * (a[column] - b[column]));
  }

  function renderSystems() {
    const frame = chart.selectedFrame ?? frames.at(-1);
    const rowsByModule = modules.map(module => listRows(module, frame));
    const systems = rowsByModule.flat().filter(row => row.kind === 'system');
    renderWithFocus(() =>
      reconcileChildren(body, sortRows(rowsByModule, systems), row => row.id, row => createRow(row, chart)));
    chart.showSystems(systems);
    reconcileChildren(getElement('sparse-hints'), findSparseCandidates().slice(0, MAX_SPARSE_HINTS), hint => hint.name, createSparseHint);
    setText(getElement('frame-summary'), frame ? `tick ${formatCount(BigInt(frame.tick))} · ${formatMillis(frame.totalMillis)}` : '');
    setText(selectionButton, chart.selectedFrame ? 'Latest frame' : 'Slowest frame');
  }

  selectionButton.onclick = () => {
    chart.selectedFrame = chart.selectedFrame ? null : findSlowestFrame() ?? null;
    showSelection();
  };

  return status => {
    modules = status.modules;
    addFrames(status.frames);
    renderSystems();
  };
}
