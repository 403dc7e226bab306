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
