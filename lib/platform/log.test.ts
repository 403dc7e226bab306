import { afterEach, expect, it, vi } from "vitest";
import { hideErrorMessages, logError } from "./log";

afterEach(() => vi.restoreAllMocks());

it("prints where an error arose and none of its message, whoever prints it", () => {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  const error = new TypeError("机密\n    at the meeting, 机密", { cause: new Error("机密") });
  hideErrorMessages();
  logError("job", error);
  console.error("⨯", error);
  const lines = printed.mock.calls.map((parts) => parts.join(" "));
  expect(lines).toEqual(Array(2).fill(expect.stringMatching(/TypeError[\s\S]*log\.test\.ts/)));
  expect(lines.join()).not.toContain("机密");
});
