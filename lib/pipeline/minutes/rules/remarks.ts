import type { Tone } from "@/lib/document/items";
import { CRITICISM } from "@/lib/language/private";
import { evidenceOf } from "../../evidence";
import { type Finding, finding } from "../finding";
import { hedgesIn, VERBATIM } from "../flags";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import * as cues from "./cues";
import { titleOf } from "./title";
import { clausesOf, namedIn, plainly, SELF_CONTAINED_LENGTH, type Utterance } from "./utterance";

/** Further into a turn than this, "you" may no longer be the one who spoke before it. */
const TURN_LINES = 3;

export const lifted = (kind: Finding["kind"], lines: Utterance[], rest: Partial<Finding> = {}): Finding =>
  finding({
    kind,
    origin: "talk",
    detail: plainly(lines.map(({ words }) => words).join(" ")),
    evidence: evidenceOf(lines),
    ...rest,
    flags: [VERBATIM, ...(rest.flags ?? [])],
  });

export function toneOf({ folded }: Utterance): Tone | null {
  if (CRITICISM.test(folded)) return "criticism";
  if (cues.ADVICE.test(folded)) return "advice";
  return cues.PRAISE.test(folded) ? "praise" : null;
}

/** Unnamed praise or advice is for whoever spoke last. Criticism must name its subject: a wrong guess would hurt. */
function feedbackIn(line: Utterance, before: Utterance | undefined, meeting: Meeting): Finding | undefined {
  const tone = toneOf(line);
  if (!tone) return undefined;
  const addressed = tone !== "criticism" && before?.speaker && before.speaker !== line.speaker ? [before.speaker] : [];
  const [named] = namedIn(line, meeting);
  const { owners } = ownersOf(named ? [named] : addressed, meeting);
  return owners.length > 0 ? lifted("feedback", [line], { tone, owners }) : undefined;
}

function rulingIn(line: Utterance, before: Utterance | undefined, meeting: Meeting): Finding | undefined {
  const { folded, words } = line;
  if (cues.QUESTION.test(folded) || cues.SUPPOSITION.test(folded) || CRITICISM.test(folded)) return undefined;
  // Work that is taken from one person and given to another still stands.
  if (cues.RETRACTION.test(folded)) return cues.HANDOVER.test(folded) ? undefined : lifted("retraction", [line]);
  if (cues.PROBLEM.test(folded) && words.length > 2 * SELF_CONTAINED_LENGTH) {
    const stated = clausesOf(words).filter((_, i, all) =>
      cues.PROBLEM.test(
        all
          .slice(0, i + 1)
          .join("")
          .toLowerCase(),
      ),
    );
    return lifted("problem", [line], { title: titleOf(stated.slice(0, 2).join("") || words, meeting) });
  }
  if (!cues.DECISION.test(folded)) return undefined;
  const pointsBack = words.length < SELF_CONTAINED_LENGTH;
  if (pointsBack && (before?.words.length ?? 0) < SELF_CONTAINED_LENGTH) return undefined;
  return lifted("decision", before && pointsBack ? [before, line] : [line], { flags: hedgesIn([line]) });
}

/** The feedback, decisions, retractions and problems that single lines give away. */
export const remarksIn = (lines: Utterance[], meeting: Meeting): Finding[] =>
  lines.flatMap((line, at) => {
    const lastTurn = lines.slice(Math.max(0, at - TURN_LINES), at).findLast(({ turn }) => turn < line.turn);
    return (
      feedbackIn(line, line.folded.includes("你") ? lastTurn : lines[at - 1], meeting) ??
      rulingIn(line, lines[at - 1], meeting) ??
      []
    );
  });
