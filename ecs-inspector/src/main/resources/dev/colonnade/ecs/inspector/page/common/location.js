// The view, the selected entity and the search, stored in the URL's fragment.

const VIEWS = ['entities', 'detail', 'resources', 'systems', 'tables'];
const listeners = [];

export function getLocation() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return {
    view: VIEWS.find(view => view === parameters.get('view')) ?? VIEWS[0],
    entity: parameters.get('entity') ?? '',
    search: parameters.get('search') ?? '',
  };
}

const notifyListeners = options => listeners.forEach(listener => listener(getLocation(), options));

/** Calls `listener(location, { reveal })` now and after each change. */
export function onLocationChange(listener) {
  listeners.push(listener);
  listener(getLocation(), { reveal: true });
}

/** Adds a history entry unless `replace` is set. `reveal` asks the tree to show the entity. */
export function updateLocation(changes, { replace = false, reveal = false } = {}) {
  const entries = Object.entries({ ...getLocation(), ...changes }).filter(([, value]) => value);
  const fragment = `#${new URLSearchParams(entries)}`;
  history[replace || fragment === location.hash ? 'replaceState' : 'pushState'](null, '', fragment);
  notifyListeners({ reveal });
}

/** Selects the entity, clears the search and reveals the entity in the tree. */
export const navigateToEntity = entity => updateLocation({ entity, search: '', view: 'detail' }, { reveal: true });

addEventListener('popstate', () => notifyListeners({ reveal: true }));
