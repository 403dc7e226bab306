import { chunkBudget, chunksOf } from "../../chunks";
import type { Engine } from "../engine";
import { type Finding, ofKind } from "../finding";
import type { Asker } from "./asker";
import { composePart } from "./compose";
import { composeOverview } from "./overview";
import { scanProse, scanTalk } from "./scan";

export function modelEngine(asker: Asker, carried: Finding[], template: "weekly" | "discussion"): Engine {
  return {
    chunksOf: ({ lines }) => chunksOf(lines, chunkBudget(asker.model, lines)),
    scan: (chunk, onFindings) => scanTalk(chunk, ofKind(carried, "open"), asker, onFindings),
    readProse: (chunk) => scanProse(chunk, asker),
    compose: (part, material) =>
      part === "overview"
        ? composeOverview(material, template === "discussion", asker)
        : composePart(part, material, template === "discussion", asker),
  };
}
