import type { Tone } from "@/lib/document/items";
import { statusIn } from "@/lib/language/marks";
import { evidenceOf } from "../../evidence";
import { type Finding, finding } from "../finding";
import { CRITICISM, hedgesIn, VERBATIM } from "../flags";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import { bestOf } from "../same-work";
import * as cues from "./cues";
import { titleOf } from "./title";
import { clausesOf, namedIn, plainly, refersTo, type Utterance } from "./utterance";

/** A line shorter than this only points at what was said before it. */
const SELF_CONTAINED_LENGTH = 12;
const ANSWER_LINES = 4;

export const lifted = (kind: Finding["kind"], lines: Utterance[], rest: Partial<Finding> = {}): Finding =>
  finding({
    kind,
    origin: "talk",
    detail: plainly(lines.map(({ words }) => words).join(" ")),
    evidence: evidenceOf(lines),
    ...rest,
    flags: [VERBATIM, ...(rest.flags ?? [])],
  });

function toneOf({ folded }: Utterance): Tone | null {
  if (CRITICISM.test(folded)) return "criticism";
  if (cues.ADVICE.test(folded)) return "advice";
  return cues.PRAISE.test(folded) ? "praise" : null;
}

/** Feedback counts only when it names its subject: "you" is too easily the wrong person. */
function feedbackIn(line: Utterance, meeting: Meeting): Finding | undefined {
  const tone = toneOf(line);
  const [member] = tone ? ownersOf(namedIn(line, meeting), meeting).owners : [];
  return member ? lifted("feedback", [line], { tone, owners: [member] }) : undefined;
}

function rulingIn(line: Utterance, before: Utterance | undefined, meeting: Meeting): Finding | undefined {
  const { folded, words } = line;
  if (cues.QUESTION.test(folded) || cues.SUPPOSITION.test(folded) || CRITICISM.test(folded)) return undefined;
  if (cues.RETRACTION.test(folded)) return lifted("retraction", [line]);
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

/** How far known work has got, in its owner's own words: in the line that names it, or in their answer to that. */
function updateIn(lines: Utterance[], at: number, work: Finding[], { names }: Meeting): Finding | undefined {
  const line = lines[at];
  const known = line && bestOf(work, ({ title }) => refersTo(line, title));
  if (!line || !known) return undefined;
  const isOwner = ({ speaker }: Utterance) => known.owners.includes(names.spelled(speaker ?? ""));
  const asked = cues.QUESTION.test(line.folded);
  const told = lines
    .slice(at, asked ? at + ANSWER_LINES : at + 1)
    .find((one) => isOwner(one) && !cues.QUESTION.test(one.folded) && !toneOf(one) && statusIn(one.words));
  if (!told) return undefined;
  const { title, owners } = known;
  return lifted("update", [told], {
    title,
    owners,
    status: statusIn(told.words),
    evidence: evidenceOf([...new Set([line, told])]),
  });
}

/** Everything but tasks that single lines give away. */
export const remarksIn = (lines: Utterance[], work: Finding[], meeting: Meeting): Finding[] =>
  lines.flatMap((line, at) =>
    [feedbackIn(line, meeting) ?? rulingIn(line, lines[at - 1], meeting), updateIn(lines, at, work, meeting)].flatMap(
      (found) => found ?? [],
    ),
  );
