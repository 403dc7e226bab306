import { z } from "zod";
import { withAside } from "@/lib/document/derive";
import { likeness } from "@/lib/language/likeness";
import type { Translate } from "@/lib/language/phrase";
import { unsupportedNumbers } from "../../evidence";
import { houseRules, oneLine, sparse } from "../../minutes/model/asker";
import { doubt, type Entry } from "../draft";
import { cited } from "../records";
import { type Asker, promptOf, type Sorted } from "../sort";
import { FAULTS } from "../support";
import type { MemberReport } from "./coverage";

type Problem = Sorted & { member: string };

interface Shared {
  text: string;
  problems: Problem[];
}

const SAME_PROBLEM = 0.5;

const SHARE = `These numbered problems come from the weekly reports of a team's members. Find those that two or more people share: the same cause or the same missing thing, not merely the same subject.
{"shared":[{"text":"the problem in one sentence, with no names","from":[problem numbers]}]}
Add no cause or remedy of your own. There may be none.`;

const shareSchema = sparse({ shared: z.array(z.object({ text: z.string(), from: z.array(z.number()) })).optional() });

const peopleOf = (problems: Problem[]) => [...new Set(problems.map(({ member }) => member))];

function byRules(problems: Problem[]): Shared[] {
  const groups: Shared[] = [];
  for (const problem of problems) {
    const group = groups.find(({ text }) => likeness(text, problem.text) >= SAME_PROBLEM);
    if (group) group.problems.push(problem);
    else groups.push({ text: problem.text, problems: [problem] });
  }
  return groups;
}

async function byModel(problems: Problem[], asker: Asker): Promise<Shared[]> {
  const { value } = await asker.model.ask({
    system: `${SHARE}\n${houseRules(asker)}`,
    prompt: promptOf(
      asker,
      problems.map(({ member, text }, at) => `${at + 1} ${member}: ${oneLine(text)}`),
    ),
    schema: shareSchema,
    maxOutputTokens: 300 + 30 * problems.length,
    signal: asker.signal,
  });
  return (value.shared ?? []).map(({ text, from }) => ({ text, problems: cited(from, problems) }));
}

/** The problems that at least two members have. */
export async function sharedProblems(members: MemberReport[], asker: Asker | null, t: Translate): Promise<Entry[]> {
  const all = members.flatMap(({ name, lines }) =>
    lines.filter(({ field }) => field === "problems" || field === "support").map((line) => ({ ...line, member: name })),
  );
  const groups = asker && peopleOf(all).length > 1 ? await byModel(all, asker) : byRules(all);
  return groups
    .filter(({ problems }) => peopleOf(problems).length > 1)
    .map(({ text, problems }) => ({
      chapter: "problems",
      text: withAside(text.replace(/[。.]$/, ""), peopleOf(problems).join(t("、", ", ")), t),
      evidence: problems.flatMap(({ evidence }) => evidence),
      flags:
        unsupportedNumbers(
          text,
          problems.map((problem) => problem.text),
        ).length > 0
          ? [doubt(...FAULTS.number)]
          : [],
    }));
}
