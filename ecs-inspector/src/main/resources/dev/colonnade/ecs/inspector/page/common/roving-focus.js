/**
 * Makes the items that match `selector` in `container` a single tab stop, within which the arrow
 * keys, Home and End move the focus. Returns a function that runs a DOM update and keeps the focus
 * on the same item or, if that was removed, on the one that now has its index.
 */
export function enableRovingFocus(container, selector, { horizontal = false } = {}) {
  const [previousKey, nextKey] = horizontal ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
  const listItems = () => [...container.querySelectorAll(selector)].filter(item => !item.closest('[hidden]'));
  let tabStop = null;

  function setTabStop(items, item) {
    tabStop = item;
    for (const other of items) other.tabIndex = other === item ? 0 : -1;
  }

  container.addEventListener('focusin', ({ target }) => {
    if (target.matches(selector)) setTabStop(listItems(), target);
  });
  container.addEventListener('keydown', event => {
    const items = listItems().filter(item => item.checkVisibility());
    const index = items.indexOf(event.target);
    const newIndex = { [previousKey]: index - 1, [nextKey]: index + 1, Home: 0, End: items.length - 1 }[event.key];
    if (index < 0 || newIndex === undefined || event.altKey) return;
    event.preventDefault();
    items[newIndex]?.focus();
  });

  function renderWithFocus(render) {
    const hadFocus = document.activeElement === tabStop;
    const oldIndex = Math.max(0, listItems().indexOf(tabStop));
    render();
    const items = listItems();
    setTabStop(items, items.includes(tabStop) ? tabStop : items[Math.min(oldIndex, items.length - 1)]);
    if (hadFocus && document.activeElement !== tabStop) tabStop?.focus({ preventScroll: true });
  }

  renderWithFocus(() => {});
  return renderWithFocus;
}
