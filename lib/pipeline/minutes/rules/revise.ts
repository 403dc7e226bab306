import { listOf } from "@/lib/document/items";
import { evidenceOf, keyOfQuote } from "../../evidence";
import type { Brief, Revision } from "../engine";
import type { Line, Meeting } from "../meeting";
import { linesAbout } from "../windows";
import { QUESTION } from "./cues";
import { deadlineSetIn } from "./terms";
import { titleOf } from "./title";
import { lifted, plainly, utteranceOf } from "./utterance";

const MOST_ADDED = 3;

/** Rules would read the same lines the same way again, so the instruction is a search, and its best finds are added. */
export function reviseByRules({ items, kinds, instruction, member, itemId }: Brief, meeting: Meeting): Revision {
  const [kind] = kinds;
  const cited = new Set(items.flatMap(({ evidence }) => evidence.map(keyOfQuote)));
  const isCited = (line: Line) => evidenceOf([line]).some((quote) => cited.has(keyOfQuote(quote)));
  const lines = linesAbout(instruction, meeting).map((line) => utteranceOf(line, meeting));
  const found = lines.filter((line) => !QUESTION.test(line.folded) && !isCited(line)).slice(0, MOST_ADDED);
  if (itemId && kind === "problem" && found.length > 0) {
    const solutions = [...listOf(items[0]?.fields.solutions), ...found.map(({ words }) => plainly(words))];
    return { changes: [{ id: itemId, to: lifted(kind, found, { detail: "", solutions }) }], additions: [], drops: [] };
  }
  // Feedback and progress need a subject, which a search cannot give.
  const needsSubject = kind === "feedback" || kind === "update";
  if (!kind || (needsSubject && !member)) return { changes: [], additions: [], drops: [] };
  const additions = found.map((line) => {
    const deadline = deadlineSetIn(line, () => false);
    return lifted(kind, [line], {
      title: titleOf(line),
      owners: member ? [member] : [],
      tone: "advice",
      due: deadline?.day ?? null,
      dueWords: deadline?.words ?? "",
    });
  });
  return { changes: [], additions, drops: [] };
}
