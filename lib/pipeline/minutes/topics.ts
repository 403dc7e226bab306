import { evidenceOf } from "../evidence";
import { type Finding, finding, textOf } from "./finding";
import type { Meeting } from "./meeting";

/** A topic sums up many lines, so it cites the few that a search for its words finds, in spoken order. */
export function topicFindings(topics: Pick<Finding, "title" | "detail">[], { search, lines }: Meeting): Finding[] {
  return topics.map((topic) => {
    const best = search(textOf(topic))
      .slice(0, topic.detail ? 3 : 1)
      .map(({ passage }) => passage);
    const evidence = evidenceOf(lines.filter((line) => best.includes(line)));
    return finding({ kind: "topic", origin: "talk", ...topic, evidence });
  });
}
