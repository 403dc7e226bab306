export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** In whole milliseconds, by nearest rank. */
export function spreadOf(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN);
  return { count: times.length, median: at(0.5), p95: at(0.95), worst: at(1) };
}

/** One after another. The first, which loads code, is given apart. */
export async function repeated(times: number, work: () => Promise<unknown>) {
  const first = Math.round(await timed(work));
  const later: number[] = [];
  while (later.length < times) later.push(await timed(work));
  return { first, ...spreadOf(later) };
}
