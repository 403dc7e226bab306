import { z } from "zod";
import { type Chunk, tokensOf } from "../../chunks";
import type { Scan } from "../engine";
import type { Finding } from "../finding";
import type { Line } from "../meeting";
import { type Asker, answerOf, houseRules, numberedLines, oneLine, rosterLine, sparse } from "./asker";
import { proseExample, scanExample } from "./examples";
import { FOUND_KINDS, type Found, foundFields, grounded } from "./found";

const MOST_OPEN_TASKS = 30;

export const KINDS = {
  task: `task: work someone is to do after the meeting, or a change to it. t short specific title, d short goal with its figures, o owners, w final deadline words verbatim, p P0|P1|P2 as said, or like "P1?" if only clear urgency tells`,
  problem:
    "problem: obstacle hindering the work, or key question debated and left open (not an idea or passing worry). t, d key facts, o, f fixes not listed as task or decision",
  decision:
    "decision: one settled choice, rule or requirement (list each alone), not an assignment, its terms or procedure. d self-contained",
  undo: "undo: cancels a task or reverses a decision. d what now holds",
  feedback: "praise|criticism|advice: explicit, on a person's way of working. o who gets it, d",
  update:
    "done|in_progress|blocked|not_done: state of someone's earlier task as a whole. t (the open task's title if it is one), o, d the news in a few neutral words",
};

/** What a discussion leaves open is half its result, whereas a weekly meeting lists only what holds work up. */
const OPEN_QUESTION =
  "problem: obstacle, or question, trade-off or concern about the work that is discussed at some length without being settled. t, d key facts, o, f options named";

const instructionsFor = (
  isDiscussion: boolean,
) => `Take minutes of this part of a meeting (speech recognition: fix misheard words, use digits). Lines above -- are context, already covered.
{"topics":["1-3 short work topics"],${isDiscussion ? '"gist":"main points, 1-2 sentences",' : ""}"found":[{"k":kind,"s":[up to 6 key line numbers],"t":"","d":"","o":["name"],"w":"","p":"","f":[""]}]}
${Object.values(isDiscussion ? { ...KINDS, problem: OPEN_QUESTION } : KINDS).join("\n")}
Be terse but readable: no reasons or history. Skip small talk, jokes, suppositions, how-it-works detail. Never guess an owner or deadline. Blame only in criticism; no health or family details.`;

const PROSE = `List everything in this weekly report.
{"found":[{"k":kind,"s":[line numbers],"t":"short title","d":"key facts and figures, terse","p":"P0|P1|P2 only if written","w":"deadline words verbatim","f":["fix"]}]}
kind: done|in_progress|blocked|not_done (this week's work), problem, task (planned). Join small chores in one. No health or family details.`;

const foundSchema = sparse({ k: z.enum(FOUND_KINDS), ...foundFields });

const scanSchema = answerOf({
  topics: z.array(z.string()).meta({ maxItems: 3 }).optional(),
  gist: z.string().optional(),
  found: z.array(foundSchema).optional(),
});

const outputCap = (chunk: Chunk) => Math.round(Math.min(8000, 900 + tokensOf(chunk.body) / 4));

const isWorded = ({ title, detail }: Finding) => title || detail;

/** Feedback is private to one member, so each gets their own, and praise for nobody in particular is none. */
const perMember = (one: Finding): Finding[] =>
  one.kind !== "feedback" || (one.owners.length === 0 && one.flags.some(({ code }) => code === "unsureName"))
    ? [one]
    : one.owners.map((name, at) => ({ ...one, id: at ? `${one.id}-${at}` : one.id, owners: [name] }));

/** The prompt holds nothing from this week's reports, so a late one leaves it, and its stored answer, as they are. */
export async function scanTalk(
  chunk: Chunk<Line>,
  openTasks: Finding[],
  { model, signal, meeting }: Asker,
  onFindings: (soFar: Finding[]) => void,
): Promise<Scan> {
  const lines = [...chunk.lead, ...chunk.body];
  // Open tasks stand in for the template, which depends on the reports too.
  const isDiscussion = openTasks.length === 0;
  // A small model reports the list itself as what was said.
  const titles = openTasks.slice(0, model.small ? 0 : MOST_OPEN_TASKS).map(({ title }) => oneLine(title));
  const numbered = numberedLines(lines).toSpliced(chunk.lead.length, 0, "--");
  const findingsOf = (found: Found[]) =>
    found
      .map((one) => grounded(one, { lines, meeting, origin: "talk", given: titles.join("\n") }))
      .filter(isWorded)
      .map((one) => (isDiscussion ? { ...one, solutions: [], options: one.solutions } : one))
      .flatMap(perMember);
  const shown: Finding[] = [];
  let seen = 0;
  const { value } = await model.ask({
    system: `${instructionsFor(isDiscussion)}\n${houseRules(meeting)}`,
    prompt: [
      ...rosterLine(meeting),
      ...(titles.length > 0 ? [`Open tasks: ${titles.join("; ")}`] : []),
      ...numbered,
    ].join("\n"),
    example: scanExample(meeting.language, isDiscussion),
    schema: scanSchema,
    maxOutputTokens: outputCap(chunk),
    signal,
    onPartial({ found = [] }) {
      const whole = found.slice(seen, -1);
      if (whole.length === 0) return;
      seen += whole.length;
      shown.push(...findingsOf(whole.flatMap((one) => foundSchema.safeParse(one).data ?? [])));
      onFindings([...shown]);
    },
  });
  return {
    topics: value.topics?.filter(Boolean) ?? [],
    gist: value.gist ?? "",
    findings: findingsOf(value.found ?? []),
  };
}

export async function scanProse(chunk: Chunk<Line>, { model, signal, meeting }: Asker): Promise<Scan> {
  const lines = chunk.body;
  const author = lines[0]?.speaker;
  const { value } = await model.ask({
    system: `${PROSE}\n${houseRules(meeting)}`,
    prompt: numberedLines(lines).join("\n"),
    example: proseExample(meeting.language),
    schema: z.object({ found: z.array(foundSchema) }),
    maxOutputTokens: outputCap(chunk) + tokensOf(lines),
    signal,
  });
  const findings = value.found
    .map((one) => grounded({ ...one, o: [] }, { lines, meeting, origin: "report" }))
    // A report speaks for its author only: it decides nothing and judges nobody.
    .filter((one) => isWorded(one) && ["update", "problem", "task"].includes(one.kind))
    .map((one) => ({ ...one, owners: author ? [author] : [] }));
  return { topics: [], gist: "", findings };
}
