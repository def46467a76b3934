// The card of one component: its fields, or a page of links if it is a multiple relation.

import { markAsCommand, runCommand, sendCommand } from '../common/commands.js';
import { createElement, createSpan, formatCount, getElement, reconcileChildren, setMessage, setText } from '../common/dom.js';
import { Pager } from '../common/pager.js';
import { createFieldRow, getFieldKey } from './field.js';
import { createPlot } from './plot.js';

/** `address` holds the request arguments that identify a component or a link. */
function createRemoveButton(address, name) {
  const button = markAsCommand(createElement('button', { className: 'link remove', ariaLabel: `Remove ${name}` }, 'Remove'));
  button.onclick = async () => (await runCommand('remove', address)) && getElement('detail').focus();
  return button;
}

const describeLastWrite = write =>
  (write ? `Last changed by ${write.writer}, in tick ${formatCount(BigInt(write.tick))}` : 'Unchanged since the watch began');

/** Adds the controls, fields and plots of one value to `container`, whose first child is a header. */
function addValueEditor(container, address, name) {
  const [fieldRows, plots] = [createElement('div'), createElement('div')];
  const watch = markAsCommand(createElement('button', { className: 'link watch' }, 'Watch'));
  watch.onclick = () => runCommand('watch', { ...address, enabled: watch.ariaPressed !== 'true' });
  container.firstChild.append(watch, createRemoveButton(address, name));
  const lastWrite = createElement('p', { className: 'last-write secondary', hidden: true });
  container.append(fieldRows, lastWrite, plots);

  const createRow = field => createFieldRow(field, `${name}.${field.name} of ${address.id}`,
    value => sendCommand('edit', { ...address, field: field.name, value }));
  container.updateItem = ({ fields, watch: report }) => {
    reconcileChildren(fieldRows, fields, getFieldKey, createRow);
    watch.hidden = fields.length === 0;
    watch.ariaPressed = report !== null;
    setMessage(lastWrite, report ? describeLastWrite(report.lastWrite) : '');
    const samples = report?.samples;
    const series = fields.filter(field => samples && Object.hasOwn(samples, field.name))
      .map(field => ({ name: field.name, samples: samples[field.name] }));
    reconcileChildren(plots, series, plot => plot.name, createPlot);
  };
  return container;
}

function addLinkList(card, address, name, onPageChange) {
  const [linkCount, list, pager] = [createSpan('secondary link-count'), createElement('div'), new Pager(onPageChange)];
  const removeAll = createRemoveButton(address, `all ${name} links`);
  setText(removeAll, 'Remove all');
  card.firstChild.append(linkCount, removeAll);
  card.append(pager.element, list);

  function createLink({ target }) {
    const link = createElement('div', { className: 'relation-link' }, createElement('header', {}, createElement('h4', {}, `→ ${target}`)));
    link.dataset.target = target;
    return addValueEditor(link, { ...address, target }, `${name}[${target}]`);
  }
  card.getQuery = () => ({ [`links:${address.component}`]: pager.getQuery().offset });
  card.updateItem = ({ links }) => {
    setText(linkCount, `${formatCount(links.total)} ${links.total === 1 ? 'link' : 'links'}`);
    pager.showPage(links, 'links');
    reconcileChildren(list, links.items, link => link.target, createLink);
  };
  return card;
}

/** A card with links has `getQuery()`, which returns the request arguments for its page of links. */
export function createCard(entityId, { id, name, shown, sparse, fields, links }, onPageChange) {
  const header = createElement('header', {}, createElement('h3', { title: id }, name));
  const card = createElement('div', { className: shown ? 'card' : 'card hidden-fields' }, header);
  card.dataset.name = name;
  if (sparse) header.append(createSpan('secondary', 'sparse'));
  if (!shown) {
    const hint = 'Declare it with showInEditor = true to see its fields.';
    header.append(createElement('span', { className: 'secondary', title: hint }, 'name only'));
  } else if (!links && fields.length === 0) {
    header.append(createSpan('secondary', 'tag'));
  }
  const address = { id: entityId, component: id };
  return links ? addLinkList(card, address, name, onPageChange) : addValueEditor(card, address, name);
}
