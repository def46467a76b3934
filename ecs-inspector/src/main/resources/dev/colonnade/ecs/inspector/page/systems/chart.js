// A bar per frame or group of frames, stacked by system.

import { formatCount, formatMillis, getElement, getThemeColor, prepareCanvas, setMessage } from '../common/dom.js';
import { groupIntoBars } from './frame-history.js';

const MARGIN = { left: 64, right: 14, top: 16, bottom: 24 };
const BAR_WIDTH = 4;
const [canvas, tooltip] = ['chart', 'chart-tooltip'].map(getElement);
const colorById = new Map();

/** Steps of the golden angle in hue, and three levels of lightness, keep systems distinct. */
export function getSystemColor(id) {
  const index = colorById.size;
  if (!colorById.has(id)) colorById.set(id, `oklch(${[0.72, 0.82, 0.62][index % 3]} 0.13 ${(index * 137.5 + 250) % 360})`);
  return colorById.get(id);
}

function roundUpAxis(value) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * [1, 1.2, 1.6, 2, 3, 4, 6, 8, 10].find(factor => unit * factor >= value);
}

const describeGap = ({ gapMillis }) => `${(gapMillis / 1000).toFixed(1)} s gap`;

export class Chart {
  #bars = [];
  #systems = [];
  #axisMillis = 1;
  #pointer = null;
  #highlightedId = null;
  selectedFrame = null;

  /** `onSelect` is called after the user has changed `selectedFrame`. */
  constructor(onSelect) {
    const selectFrame = frame => {
      this.selectedFrame = frame;
      onSelect();
    };
    canvas.onpointermove = ({ offsetX, offsetY }) => this.#setPointer({ x: offsetX, y: offsetY });
    canvas.onpointerleave = () => this.#setPointer(null);
    canvas.onclick = ({ offsetX }) => selectFrame(this.#findBar(offsetX)?.frame ?? null);
    canvas.onkeydown = ({ key }) => {
      const shown = this.#bars.map(bar => bar.frame).filter(Boolean);
      const number = this.selectedFrame?.number ?? Infinity;
      if (key === 'ArrowLeft') selectFrame(shown.findLast(frame => frame.number < number) ?? this.selectedFrame);
      if (key === 'ArrowRight') selectFrame(shown.find(frame => frame.number > number) ?? null);
      if (key === 'Escape') selectFrame(null);
    };
    new ResizeObserver(() => this.showSystems(this.#systems)).observe(canvas);
  }

  /** The bars stay still under the pointer, so that a spike can be clicked in a running game. */
  showSystems(systems) {
    this.#systems = systems;
    if (!this.#pointer) {
      this.#bars = groupIntoBars(Math.max(1, Math.floor((this.#right - MARGIN.left) / BAR_WIDTH)));
      this.#axisMillis = roundUpAxis(Math.max(0.01, ...this.#bars.map(bar => bar.frame?.totalMillis ?? 0)));
    }
    this.#drawChart();
  }

  /** Fades every system except this one, or none if `id` is null. */
  highlightSystem(id) {
    this.#highlightedId = id;
    this.#drawChart();
  }

  get #right() { return canvas.clientWidth - MARGIN.right; }
  get #bottom() { return canvas.clientHeight - MARGIN.bottom; }

  #getX(barIndex) { return this.#right - (this.#bars.length - barIndex) * BAR_WIDTH; }
  #getY(millis) { return this.#bottom - (millis / this.#axisMillis) * (this.#bottom - MARGIN.top); }
  #findBar(x) { return this.#bars[Math.floor((x - this.#getX(0)) / BAR_WIDTH)]; }

  #setPointer(pointer) {
    this.#pointer = pointer;
    const bar = pointer && this.#findBar(pointer.x);
    let [text, system] = [bar?.gapMillis ? describeGap(bar) : '', undefined];
    if (bar?.frame) {
      const { millis, tick, totalMillis } = bar.frame;
      let stackedMillis = 0;
      system = this.#systems.find(({ id }) => this.#getY((stackedMillis += millis[id] ?? 0)) <= pointer.y);
      text = `tick ${formatCount(BigInt(tick))} · ${formatMillis(totalMillis)}`;
      if (system) text = `${system.name} ${formatMillis(millis[system.id] ?? 0)} · ${text}`;
    }
    setMessage(tooltip, text);
    tooltip.classList.toggle('left', pointer?.x > canvas.clientWidth / 2);
    this.highlightSystem(system?.id ?? null);
  }

  #drawChart() {
    if (!canvas.checkVisibility()) return;
    const context = prepareCanvas(canvas);
    const [lineColor, mutedColor, textColor] = ['line', 'muted', 'text'].map(getThemeColor);
    Object.assign(context, { font: '10px system-ui, sans-serif', textAlign: 'right', textBaseline: 'middle' });
    for (const millis of [0, this.#axisMillis / 2, this.#axisMillis]) {
      context.fillStyle = lineColor;
      context.fillRect(MARGIN.left, Math.round(this.#getY(millis)), this.#right - MARGIN.left, 1);
      context.fillStyle = mutedColor;
      context.fillText(`${Number(millis.toPrecision(2))} ms`, MARGIN.left - 8, this.#getY(millis));
    }
    this.#drawGaps(context);
    this.#drawBars(context);
    this.#drawSelection(context, textColor);
  }

  #drawGaps(context) {
    let labelLimit = Infinity;
    for (const [index, bar] of [...this.#bars.entries()].reverse()) {
      if (!bar.gapMillis) continue;
      const x = this.#getX(index) + BAR_WIDTH / 2;
      for (let y = MARGIN.top; y < this.#bottom + 6; y += 6) context.fillRect(x - 0.5, y, 1, 2);
      if (x > labelLimit) continue;
      context.fillText(describeGap(bar), x + BAR_WIDTH, this.#bottom + 14);
      labelLimit = x - context.measureText(describeGap(bar)).width - 8;
    }
  }

  #drawBars(context) {
    const stackedMillis = this.#bars.map(() => 0);
    for (const { id } of this.#systems) {
      context.fillStyle = getSystemColor(id);
      context.globalAlpha = this.#highlightedId === null || this.#highlightedId === id ? 0.9 : 0.2;
      this.#bars.forEach(({ frame }, index) => {
        if (!frame?.millis[id]) return;
        const base = this.#getY(stackedMillis[index]);
        const top = this.#getY((stackedMillis[index] += frame.millis[id]));
        context.fillRect(this.#getX(index), top, BAR_WIDTH, base - top);
      });
    }
    context.globalAlpha = 1;
  }

  #drawSelection(context, color) {
    const index = this.#bars.findIndex(({ frame }) => frame && frame === this.selectedFrame);
    context.strokeStyle = color;
    if (index >= 0) context.strokeRect(this.#getX(index) - 0.5, MARGIN.top - 4.5, BAR_WIDTH + 1, this.#bottom - MARGIN.top + 8);
  }
}
