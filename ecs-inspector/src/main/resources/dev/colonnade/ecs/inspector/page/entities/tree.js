// The roots or the search matches, with the children of each expanded entity.

import { fetchJson, startPolling } from '../common/api.js';
import { runCommand } from '../common/commands.js';
import { createElement, createSpan, getElement, reconcileChildren, setChips, setMessage, setText, showOptions } from '../common/dom.js';
import { getLocation, navigateToEntity, onLocationChange, updateLocation } from '../common/location.js';
import { Pager } from '../common/pager.js';
import { enableRovingFocus } from '../common/roving-focus.js';

const SEARCH_DELAY_MILLIS = 200;
const [tree, searchInput, message] = ['tree', 'search', 'tree-message'].map(getElement);
const renderWithFocus = enableRovingFocus(tree, '.entity, .pager button');

/** The pager of each expanded entity, by its path: a search match may also appear under another. */
const pagerByPath = new Map();
const rootPager = new Pager(() => {
  tree.scrollTop = 0;
  reloadTree();
});
let refreshTree;
let shownSearch = getLocation().search;
let pathToScrollTo = null;

function reloadTree() {
  tree.ariaBusy = true;
  refreshTree();
}

function expandPath(path) {
  const scrollToFirstChild = () => {
    pathToScrollTo = path;
    reloadTree();
  };
  if (!pagerByPath.has(path)) pagerByPath.set(path, new Pager(scrollToFirstChild));
  return pagerByPath.get(path);
}

/** Expands the ancestors, turns each level to the right page, and scrolls to the entity. */
export function revealEntity(id, ancestors) {
  if (ancestors === null) return updateLocation({ search: id }, { replace: true });
  let [pager, path] = [rootPager, ''];
  for (const ancestor of ancestors) {
    pager.setAnchor(ancestor);
    path += `/${ancestor}`;
    pager = expandPath(path);
  }
  pager.setAnchor(id);
  pathToScrollTo = `${path}/${id}`;
  reloadTree();
}

/** Adds a `path` to each entity of the page, and a `childPage` to the expanded ones. */
async function loadDescendants(page, parentPath, signal) {
  await Promise.all(page.items.map(async entity => {
    entity.path = `${parentPath}/${entity.id}`;
    const pager = entity.hasChildren && pagerByPath.get(entity.path);
    if (!pager) return;
    const childPage = await fetchJson('children', { id: entity.id, ...pager.getQuery() }, signal)
      .catch(error => (error.status === 404 ? null : Promise.reject(error)));
    entity.childPage = childPage && (await loadDescendants(childPage, entity.path, signal));
  }));
  return page;
}

function createNode({ id, path }) {
  const depth = path.split('/').length - 1;
  const [expander, label, chips] = ['expander', 'label', 'chips'].map(className => createSpan(className));
  const row = createElement('div', { className: 'entity', role: 'treeitem', ariaLevel: depth, tabIndex: -1 },
    expander, createSpan('id', id), label, chips);
  Object.assign(row.dataset, { id, path });
  const pagerSlot = createElement('div', { className: 'child-pager' });
  const children = createElement('div', { role: 'group' });
  const node = createElement('div', { className: 'node', role: 'none' }, row, pagerSlot, children);
  node.style.setProperty('--depth', depth - 1);

  function toggleExpanded() {
    if (!pagerByPath.delete(path)) expandPath(path);
    reloadTree();
  }
  const selectEntity = () => updateLocation({ entity: id, view: 'detail' });

  row.onclick = ({ target }) => (target === expander && row.ariaExpanded ? toggleExpanded() : selectEntity());
  row.onkeydown = event => {
    if (event.altKey) return;
    const isExpanded = row.ariaExpanded && pagerByPath.has(path);
    if (event.key === 'Enter' || event.key === ' ') selectEntity();
    else if (event.key === 'ArrowRight' && isExpanded) children.querySelector('.entity')?.focus();
    else if (event.key === (isExpanded ? 'ArrowLeft' : 'ArrowRight') && row.ariaExpanded) toggleExpanded();
    else if (event.key === 'ArrowLeft') node.parentElement.closest('.node')?.firstElementChild.focus();
    else return;
    event.preventDefault();
  };

  node.updateItem = entity => {
    row.ariaExpanded = entity.hasChildren ? Boolean(entity.childPage) : null;
    row.ariaSelected = id === getLocation().entity;
    row.classList.toggle('disabled', entity.disabled);
    setText(label, entity.label);
    setChips(chips, entity.components);
    const pager = entity.childPage && pagerByPath.get(path);
    if (!pager) pagerSlot.replaceChildren();
    else if (pagerSlot.firstChild !== pager.element) pagerSlot.replaceChildren(pager.element);
    pager?.showPage(entity.childPage, 'children');
    showNodes(children, entity.childPage?.items ?? []);
  };
  return node;
}

const showNodes = (container, entities) => reconcileChildren(container, entities, entity => entity.path, createNode);

function showTree(page) {
  const isSearch = shownSearch.trim() !== '';
  tree.ariaBusy = false;
  rootPager.showPage(page, isSearch ? 'matches' : 'roots');
  renderWithFocus(() => showNodes(tree, page.items));
  setMessage(message, page.total > 0 ? '' : isSearch ? 'No entity matches.' : 'The world has no entities.');
  // A hidden tree cannot scroll, so the request is kept until it is visible.
  if (pathToScrollTo && tree.checkVisibility()) {
    tree.querySelector(`[data-path="${pathToScrollTo}"]`)?.scrollIntoView({ block: 'nearest' });
    pathToScrollTo = null;
  }
}

export function startTree() {
  getElement('root-pager').append(rootPager.element);
  refreshTree = startPolling({
    intervalMillis: 700,
    load: async signal =>
      loadDescendants(await fetchJson('entities', { search: shownSearch, ...rootPager.getQuery() }, signal), '', signal),
    onResult: showTree,
    onError(error) {
      if (error.status !== 400 && error.status !== 500) return;
      showTree({ items: [], offset: 0, total: 0, pageSize: 1 });
      setMessage(message, error.message);
    },
  });

  let searchTimer;
  searchInput.oninput = () => {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(
      () => updateLocation({ search: searchInput.value }, { replace: shownSearch !== '' }), SEARCH_DELAY_MILLIS);
  };
  searchInput.value = shownSearch;
  onLocationChange(({ entity, search }) => {
    for (const row of tree.querySelectorAll('.entity')) row.ariaSelected = row.dataset.id === entity;
    if (search === shownSearch) return;
    searchInput.value = shownSearch = search;
    rootPager.moveTo(0);
  });
  startSpawning();
}

function startSpawning() {
  const prefabs = getElement('prefabs');
  startPolling({
    intervalMillis: 5000,
    load: signal => fetchJson('prefabs', {}, signal),
    onResult(names) {
      prefabs.hidden = names.length === 0;
      showOptions(prefabs, [{ id: '', name: 'Empty' }, ...names.map(name => ({ id: name, name }))]);
    },
  });
  getElement('spawn').onclick = async () => {
    const spawned = await runCommand('spawn', { prefab: prefabs.value });
    if (spawned) navigateToEntity(spawned.id);
  };
}
