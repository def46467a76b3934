import { onLocationChange, updateLocation } from './common/location.js';
import { enableRovingFocus } from './common/roving-focus.js';
import { getElement } from './common/dom.js';
import { startDetail } from './entities/detail.js';
import { revealEntity, startTree } from './entities/tree.js';
import { startResources } from './resources.js';
import { startSystems } from './systems/system-list.js';
import { startTables } from './tables.js';
import { startToolbar } from './toolbar.js';

/** The stylesheet decides from `data-view` and the window's width which panels are visible. */
function startViews() {
  const navigation = getElement('views');
  enableRovingFocus(navigation, 'button', { horizontal: true });
  for (const button of navigation.children) {
    button.onclick = () => {
      updateLocation({ view: button.dataset.view });
      const panel = getElement(button.dataset.view);
      (panel.querySelector('.scroll [tabindex="0"]') ?? panel).focus();
    };
  }
  onLocationChange(({ view }) => {
    const hadFocus = document.activeElement;
    document.body.dataset.view = view;
    for (const button of navigation.children) button.ariaCurrent = button.dataset.view === view;
    if (!hadFocus.checkVisibility()) getElement(view).focus();
  });
}

startViews();
startToolbar(startSystems());
startTree();
startDetail(revealEntity);
startResources();
startTables();
