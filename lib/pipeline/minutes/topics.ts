import { overlap, termsOf } from "@/lib/language/likeness";
import { evidenceOf } from "../evidence";
import { type Finding, finding, textOf } from "./finding";
import type { Meeting } from "./meeting";
import { bestOf, termsIn } from "./same-work";

const MOST_QUOTES = 3;

/** A topic sums up many lines, so it cites those of the finding that it names, or else those that a search finds. */
export function topicFindings(
  topics: Pick<Finding, "title" | "detail">[],
  findings: Finding[],
  meeting: Meeting,
): Finding[] {
  // Feedback is for its subject alone, and so are the words it came from.
  const spoken = findings.filter(({ origin, kind }) => origin === "talk" && kind !== "feedback");
  return topics.map((topic) => {
    const terms = new Set(termsOf(topic.title));
    const named = bestOf(spoken, (one) => Math.max(0, overlap(terms, termsIn(one).whole) - 0.5));
    const searched = () =>
      evidenceOf(
        meeting
          .search(textOf(topic))
          .slice(0, topic.detail ? MOST_QUOTES : 1)
          .map(({ passage }) => passage),
      );
    return finding({
      kind: "topic",
      origin: "talk",
      ...topic,
      evidence: named?.evidence.slice(0, MOST_QUOTES) ?? searched(),
    });
  });
}
