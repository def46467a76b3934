// The profiled frames of the latest 20 seconds of running time. Pauses and stalls do not count.

const WINDOW_MILLIS = 20_000;
const MAX_FRAMES = 20_000;

/** Time between two frames, outside any system, above which it is a gap. */
const MIN_GAP_MILLIS = 500;

/** A candidate for sparse storage moves rows repeatedly, not once as a level loads. */
const MIN_MOVES_PER_FRAME = 100;
const MIN_FRAMES_WITH_MOVES = 5;

/**
 * Each has `number`, `tick`, `stepped`, `totalMillis`, `gapMillis`, `movedRows` by component, and
 * `millis`, `rows` and `changes` by system id.
 */
export const frames = [];

export const computeSum = numbers => numbers.reduce((sum, number) => sum + number, 0);

export function addFrames(newFrames) {
  for (const { systemIds, nanos, rowCounts, changeCounts, ...frame } of newFrames) {
    const indexById = values => Object.fromEntries(systemIds.map((id, index) => [id, values[index]]));
    frame.millis = indexById(nanos.map(value => value / 1e6));
    frame.rows = indexById(rowCounts);
    frame.changes = indexById(changeCounts);
    frame.totalMillis = computeSum(nanos) / 1e6;
    const previous = frames.at(-1);
    const intervalMillis = previous ? frame.startMillis - previous.startMillis : 0;
    const idleMillis = intervalMillis - (previous?.totalMillis ?? 0);
    frame.gapMillis = idleMillis > MIN_GAP_MILLIS ? idleMillis : 0;
    // A breakpoint inside a system must not evict the history either, so the interval is capped.
    const isPaced = frame.gapMillis === 0 && !frame.stepped;
    frame.runningMillis = (previous?.runningMillis ?? 0) + (isPaced ? Math.min(intervalMillis, MIN_GAP_MILLIS) : 0);
    frames.push(frame);
  }
  const firstInWindow = frames.findIndex(frame => frames.at(-1).runningMillis - frame.runningMillis <= WINDOW_MILLIS);
  frames.splice(0, Math.max(firstInWindow, frames.length - MAX_FRAMES));
}

/** Returns the mean and the peak milliseconds per frame of these systems together. */
export function computeStatistics(systemIds) {
  let [sum, peak, count] = [0, 0, 0];
  for (const { millis } of frames) {
    if (!systemIds.some(id => id in millis)) continue; // The frame precedes their registration.
    let frameMillis = 0;
    for (const id of systemIds) frameMillis += millis[id] ?? 0;
    sum += frameMillis;
    peak = Math.max(peak, frameMillis);
    count++;
  }
  return { mean: sum / (count || 1), peak };
}

/** Returns `{ name, rowsPerFrame }` for the components whose adds and removes move many rows. */
export function findSparseCandidates() {
  const totals = new Map();
  for (const { movedRows } of frames) {
    for (const [name, rowCount] of Object.entries(movedRows)) {
      const { sum = 0, frameCount = 0 } = totals.get(name) ?? {};
      totals.set(name, { sum: sum + rowCount, frameCount: frameCount + 1 });
    }
  }
  return [...totals]
    .filter(([, { sum, frameCount }]) => frameCount >= MIN_FRAMES_WITH_MOVES && sum >= MIN_MOVES_PER_FRAME * frames.length)
    .map(([name, { sum }]) => ({ name, rowsPerFrame: Math.round(sum / frames.length) }))
    .sort((a, b) => b.rowsPerFrame - a.rowsPerFrame);
}

export const findSlowestFrame = () =>
  frames.reduce((slowest, frame) => (frame.totalMillis > slowest.totalMillis ? frame : slowest), frames[0]);

/**
 * Groups the frames into at most `maxCount` bars, newest last. A bar is `{ frame }`, the slowest of
 * its group, or `{ gapMillis }`. A stepped frame is never grouped.
 */
export function groupIntoBars(maxCount) {
  const framesPerBar = Math.ceil(frames.length / Math.max(1, maxCount * 0.95));
  const bars = [];
  for (const frame of frames) {
    if (frame.gapMillis && frame !== frames[0]) bars.push({ gapMillis: frame.gapMillis });
    const group = frame.stepped ? NaN : Math.floor(frame.number / framesPerBar);
    const lastBar = bars.at(-1);
    if (lastBar?.group !== group) bars.push({ group, frame });
    else if (frame.totalMillis > lastBar.frame.totalMillis) lastBar.frame = frame;
  }
  return bars.slice(-maxCount);
}
