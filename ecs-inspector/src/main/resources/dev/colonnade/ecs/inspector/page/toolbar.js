// The connection state, the world's counters and the time controls.

import { fetchJson, startPolling } from './common/api.js';
import { bindSwitch, runCommand, setConnected, synchronizeClock } from './common/commands.js';
import { formatBytes, formatCount, getElement, setMessage, setText } from './common/dom.js';

const POLL_INTERVAL_MILLIS = 200;

/** Detected in the page, because a suspended JVM sends no response at all. */
const STALL_TIMEOUT_MILLIS = 1400;

const STATES = {
  running: ['Running', ''],
  paused: ['Paused', ''],
  stalled: ['Not updating', 'The game is not calling world.update, for example at a breakpoint. Changes are rejected until it continues.'],
  restarted: ['Restarted', 'The game has restarted and printed a new address. Open that one.'],
  closed: ['Disconnected', 'The inspector has closed. A new one prints a new address.'],
};

let rateSample = null;

function showState(state) {
  const [name, explanation] = STATES[state];
  document.body.dataset.state = state;
  setText(getElement('state'), name);
  setMessage(getElement('banner'), explanation);
  setConnected(!explanation);
  if (explanation) {
    setText(getElement('frame-rate'), '–');
    rateSample = null;
  }
}

function showFrameRate({ clockMillis, updateCount }) {
  if (rateSample) {
    const seconds = (clockMillis - rateSample.clockMillis) / 1000;
    if (seconds < 1) return;
    setText(getElement('frame-rate'), formatCount(Math.round((updateCount - rateSample.updateCount) / seconds)));
  }
  rateSample = { clockMillis, updateCount };
}

/** Polls the status, and passes each one to `showSystems`. */
export function startToolbar(showSystems) {
  const showRecording = bindSwitch(getElement('record'), enabled => runCommand('record', { enabled }));
  let paused = false;
  let lastFrameNumber = 0;
  let stallTimer = null;

  function cancelStallTimer() {
    clearTimeout(stallTimer);
    stallTimer = null;
  }

  function showHistory({ enabled, frameCount, bytes, message }) {
    showRecording(enabled);
    setText(getElement('history-size'), enabled ? formatCount(frameCount) : '');
    getElement('history-size').title = `${frameCount} frames, about ${formatBytes(bytes)}`;
    setMessage(getElement('history-message'), message);
  }

  startPolling({
    intervalMillis: POLL_INTERVAL_MILLIS,
    load(signal) {
      stallTimer ??= setTimeout(() => showState('stalled'), STALL_TIMEOUT_MILLIS);
      return fetchJson('status', { after: lastFrameNumber }, signal);
    },
    onResult(status) {
      cancelStallTimer();
      synchronizeClock(status.clockMillis);
      paused = status.paused;
      lastFrameNumber = status.frames.at(-1)?.number ?? lastFrameNumber;
      showState(paused ? 'paused' : 'running');
      setText(getElement('pause'), paused ? 'Resume' : 'Pause');
      setText(getElement('entity-count'), formatCount(status.entityCount));
      setText(getElement('tick'), formatCount(BigInt(status.tick)));
      setText(getElement('time-scale'), `${status.timeScale}×`);
      showFrameRate(status);
      showHistory(status.history);
      showSystems(status);
    },
    onError({ status }) {
      cancelStallTimer();
      showState({ 503: 'stalled', 403: 'restarted' }[status] ?? 'closed');
    },
  });

  getElement('pause').onclick = () => runCommand('pause', { enabled: !paused });
  getElement('step').onclick = () => runCommand('step');
  getElement('step-back').onclick = () => runCommand('step-back');
}
