// HTTP requests. Paths are relative, so they carry the token in the page's address.

/** A failed request. `status` is 0 if there was no response. */
export class RequestError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

async function sendRequest(path, options) {
  let response, body;
  try {
    response = await fetch(`api/${path}`, options);
    body = await response.json();
  } catch {
    throw new RequestError(0, 'The connection to the inspector failed.');
  }
  if (!response.ok) throw new RequestError(response.status, body.error);
  return body;
}

export const fetchJson = (path, query, signal) => sendRequest(`${path}?${new URLSearchParams(query)}`, { signal });

export const postJson = (path, body) =>
  sendRequest(path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });

const refreshFunctions = [];

/** Restarts every poll, so that no response from before a command is shown after it. */
export const refreshAll = () => refreshFunctions.forEach(refresh => refresh());

/**
 * Calls `load` repeatedly, one request at a time, while the page is visible. Returns a function
 * that discards the pending response and loads again.
 */
export function startPolling({ intervalMillis, load, onResult, onError }) {
  let controller, timer;
  async function refresh() {
    clearTimeout(timer);
    controller?.abort();
    const { signal } = (controller = new AbortController());
    let delayMillis = intervalMillis;
    try {
      if (!document.hidden) {
        const result = await load(signal);
        if (!signal.aborted) onResult(result);
      }
    } catch (error) {
      if (!(error instanceof RequestError)) reportError(error);
      else if (!signal.aborted) onError?.(error);
      // A 503 has already waited for the server's timeout, and the next frame must find a request.
      delayMillis = error.status === 503 ? 0 : 1000;
    }
    if (!signal.aborted) timer = setTimeout(refresh, delayMillis);
  }
  refreshFunctions.push(refresh);
  timer = setTimeout(refresh);
  return refresh;
}
