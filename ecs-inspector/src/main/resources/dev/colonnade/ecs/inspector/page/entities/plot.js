import { createElement, createSpan, getThemeColor, prepareCanvas, setText } from '../common/dom.js';

const MIN_SAMPLES_SHOWN = 60;
const PADDING = 3;

const formatNumber = number => String(Number.isInteger(number) ? number : Number(number.toPrecision(5)));

/** A line plot of one watched field, scaled to its range. NaN and infinities break the line. */
export function createPlot({ name }) {
  const range = createSpan('range');
  const canvas = createElement('canvas', { role: 'img', ariaLabel: `${name} over the latest frames` });
  const plot = createElement('figure', { className: 'plot' }, createElement('figcaption', {}, createSpan('', name), range), canvas);
  plot.dataset.name = name;
  plot.updateItem = ({ samples }) => {
    const finite = samples.filter(Number.isFinite);
    const [min, max] = [Math.min(...finite), Math.max(...finite)];
    const frames = `${samples.length} ${samples.length === 1 ? 'frame' : 'frames'}`;
    setText(range, finite.length ? `${formatNumber(min)} to ${formatNumber(max)} · ${frames}` : frames);

    const context = prepareCanvas(canvas);
    const [width, height] = [canvas.clientWidth - 2 * PADDING, canvas.clientHeight - 2 * PADDING];
    const spacing = width / Math.max(MIN_SAMPLES_SHOWN, samples.length - 1);
    Object.assign(context, { strokeStyle: getThemeColor('accent'), lineWidth: 1.5, lineCap: 'round', lineJoin: 'round' });
    samples.forEach((sample, index) => {
      if (!Number.isFinite(sample)) return;
      const x = PADDING + width - (samples.length - 1 - index) * spacing;
      const y = PADDING + height * (max === min ? 0.5 : (max - sample) / (max - min));
      if (!Number.isFinite(samples[index - 1])) context.moveTo(x - 0.5, y);
      context.lineTo(x, y);
    });
    context.stroke();
  };
  return plot;
}
