import type { Tone } from "@/lib/document/items";
import { fold } from "@/lib/language/fold";
import { statusIn } from "@/lib/language/marks";
import { evidenceOf } from "../../evidence";
import { type Finding, finding } from "../finding";
import { CRITICISM, hedgesIn, VERBATIM } from "../flags";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import { bestOf } from "../same-work";
import * as cues from "./cues";
import { titleOf } from "./title";
import { clausesOf, namedIn, plainly, refersTo, SELF_CONTAINED_LENGTH, type Utterance } from "./utterance";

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
  const clauses = clausesOf(line.words);
  const naming = clauses.findIndex((clause) => refersTo({ folded: fold(clause) }, known.title) > 0);
  // A status word further on in the line is as likely to be about a part of the work, or about other work.
  const telling = (one: Utterance) => (one === line ? clauses.slice(naming, naming + 2).join("") : one.words);
  const told = lines
    .slice(at, cues.QUESTION.test(line.folded) ? at + ANSWER_LINES : at + 1)
    .find((one) => isOwner(one) && !cues.QUESTION.test(one.folded) && !toneOf(one) && statusIn(telling(one)));
  if (!told || naming < 0) return undefined;
  const { title, owners } = known;
  return lifted("update", [told], {
    title,
    owners,
    status: statusIn(telling(told)),
    evidence: evidenceOf([...new Set([line, told])]),
  });
}

/** Everything but tasks that single lines give away. */
export const remarksIn = (lines: Utterance[], work: Finding[], meeting: Meeting): Finding[] =>
  lines.flatMap((line, at) =>
    [
      feedbackIn(line, lines[at - 1], meeting) ?? rulingIn(line, lines[at - 1], meeting),
      updateIn(lines, at, work, meeting),
    ].flatMap((found) => found ?? []),
  );
