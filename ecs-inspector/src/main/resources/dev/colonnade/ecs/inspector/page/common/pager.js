import { createElement, createSpan, formatCount, setText } from './dom.js';

/** An offset in a paged list, with the range, the total and the buttons that change it. */
export class Pager {
  #offset = 0;
  #anchor = '';
  #page = { total: 0, pageSize: 1 };
  #range = createSpan('range');
  #buttons;
  #onMove;

  constructor(onMove) {
    this.#onMove = onMove;
    // aria-disabled, unlike disabled, lets a button keep the focus on the last page.
    const createButton = (className, text, getOffset) => {
      const button = createElement('button', { className, getOffset, ariaLabel: `${className} page` }, text);
      button.onclick = () => this.#isValidMove(getOffset()) && this.moveTo(getOffset());
      return button;
    };
    this.#buttons = [
      createButton('first', '«', () => 0),
      createButton('previous', '‹', () => this.#offset - this.#page.pageSize),
      createButton('next', '›', () => this.#offset + this.#page.pageSize),
      createButton('last', '»', () => Math.floor((this.#page.total - 1) / this.#page.pageSize) * this.#page.pageSize),
    ];
    this.element = createElement('div', { className: 'pager', hidden: true }, this.#range, ...this.#buttons);
  }

  #isValidMove(offset) {
    return offset !== this.#offset && offset >= 0 && offset < this.#page.total;
  }

  moveTo(offset) {
    this.#offset = offset;
    this.#anchor = '';
    this.#onMove();
  }

  /** Makes the next request ask for the page that contains this entity. */
  setAnchor(id) {
    this.#anchor = id;
  }

  getQuery() {
    return { offset: this.#offset, anchor: this.#anchor };
  }

  showPage(page, noun) {
    const { offset, pageSize, total } = (this.#page = page);
    this.#offset = offset;
    this.#anchor = '';
    this.element.hidden = total <= pageSize;
    const [first, last] = [offset + 1, Math.min(total, offset + pageSize)].map(formatCount);
    setText(this.#range, `${first}–${last} of ${formatCount(total)} ${noun}`);
    for (const button of this.#buttons) button.ariaDisabled = !this.#isValidMove(button.getOffset());
  }
}
