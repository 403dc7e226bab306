const REST_PER_WORK = 9;

/** For work that is asked for far more often than it is needed: it takes at most a tenth of the process's time. */
export function paced(work: () => void) {
  let notBefore = 0;
  let waiting: NodeJS.Timeout | undefined;

  function cancel(): void {
    clearTimeout(waiting);
    waiting = undefined;
  }

  function now(): void {
    cancel();
    const start = performance.now();
    work();
    const end = performance.now();
    notBefore = end + (end - start) * REST_PER_WORK;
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
    else waiting ??= setTimeout(quietly, rest);
  }

  return { now, soon, cancel };
}
