import { expect, test } from "vitest";
import { stateWords } from "./state-words";

test("a failed report waits for the model only when the model is away", () => {
  const faults = ["unavailable", "refused", "tooLong", "malformed", null];
  expect(faults.map((fault) => stateWords("waiting", fault)[1])).toEqual([
    "Waiting for the model",
    "Refused by the model",
    "Too long for the model",
    "Unusable model answer",
    "Failed",
  ]);
  expect(stateWords("invalid", "refused")[1]).toBe("Invalid");
});
