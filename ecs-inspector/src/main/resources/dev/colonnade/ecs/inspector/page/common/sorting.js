import { enableRovingFocus } from './roving-focus.js';

/**
 * Makes each header cell with `data-column` select that sort column, or reverse the order if it is
 * selected. A column starts in its `data-order`, by default descending.
 */
export function enableSorting(header, initialColumn, onChange) {
  const cells = [...header.querySelectorAll('[data-column]')];
  const sorting = {
    setColumn(column, order) {
      const selectedCell = cells.find(cell => cell.dataset.column === column);
      Object.assign(sorting, { column, order: order ?? selectedCell.dataset.order ?? 'descending' });
      for (const cell of cells) cell.ariaSort = cell === selectedCell ? sorting.order : null;
    },
  };
  for (const cell of cells) {
    cell.onclick = () => {
      const reversedOrder = { ascending: 'descending', descending: 'ascending' }[cell.ariaSort];
      sorting.setColumn(cell.dataset.column, reversedOrder);
      onChange();
    };
  }
  enableRovingFocus(header, 'button', { horizontal: true });
  sorting.setColumn(initialColumn);
  return sorting;
}
