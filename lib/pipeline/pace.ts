const REST_PER_WORK = 9;

/** How many have work waiting. They share the tenth, or ten runs at once would leave nothing for anybody else. */
let waiters = 0;

/** For work that is asked for far more often than it is needed: it takes at most a tenth of the process's time. */
export function paced(work: () => void) {
  let notBefore = 0;
  let waiting: NodeJS.Timeout | undefined;

  function cancel(): void {
    if (waiting) waiters--;
    clearTimeout(waiting);
    waiting = undefined;
  }

  function now(): void {
    cancel();
    const start = performance.now();
    work();
    const end = performance.now();
    notBefore = end + (end - start) * ((REST_PER_WORK + 1) * (waiters + 1) - 1);
  }

  /** In a timer, an error would end the process. The caller meets it when it next does the work itself. */
  function quietly(): void {
    try {
      now();
    } catch {}
  }

  function soon(): void {
    const rest = notBefore - performance.now();
    if (rest <= 0) now();
    else if (!waiting) {
      waiters++;
      waiting = setTimeout(quietly, rest);
    }
  }

  return { now, soon, cancel };
}
