import { randomUUID } from "node:crypto";
import { expect, it, vi } from "vitest";
import { limitGuess } from "./guesses";

it("checks ten of many wrong guesses made at once, and then not even a right one", async () => {
  const allowance = [["account", randomUUID()]];
  const wrong = vi.fn().mockRejectedValue(new Error("wrong"));
  await Promise.allSettled(Array.from({ length: 30 }, () => limitGuess(allowance, wrong)));
  expect(wrong).toHaveBeenCalledTimes(10);
  await expect(limitGuess(allowance, async () => {})).rejects.toThrow("Try again in 5 min");
});

it("never counts a right guess", async () => {
  const [allowance, right] = [[["account", randomUUID()]], vi.fn()];
  for (let n = 0; n < 15; n++) await limitGuess(allowance, right);
  expect(right).toHaveBeenCalledTimes(15);
});
