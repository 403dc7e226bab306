import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { paced } from "./pace";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function slowWork() {
  const work = vi.fn(() => void vi.advanceTimersByTime(100));
  return { work, ...paced(work) };
}

test("work starts at once, then rests nine times as long as it took, and the last request is met", () => {
  const { work, soon } = slowWork();
  for (let i = 0; i < 5; i++) soon();
  vi.advanceTimersByTime(899);
  expect(work).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(5000);
  expect(work).toHaveBeenCalledTimes(2);
});

test("work that waits can be done now or called off, and does not come again", () => {
  const { work, soon, now, cancel } = slowWork();
  for (const step of [soon, soon, now, soon, cancel]) step();
  vi.advanceTimersByTime(5000);
  expect(work).toHaveBeenCalledTimes(2);
});

test("several runs together take about a tenth of the time, not a tenth each", () => {
  const [runs, start] = [Array.from({ length: 5 }, slowWork), performance.now()];
  while (performance.now() - start < 100_000) {
    for (const { soon } of runs) soon();
    vi.advanceTimersByTime(50);
  }
  for (const { cancel } of runs) cancel();
  expect(runs.flatMap(({ work }) => work.mock.calls).length * 100).toBeLessThan(13_000);
});
