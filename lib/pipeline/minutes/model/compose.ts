import { isTooLong } from "../../failure";
import { type Material, NO_CHANGE, type Scan, type Verdict } from "../engine";
import type { Finding } from "../finding";
import { type Asker, houseRules, oneLine } from "./asker";
import { COMPOSE_EXAMPLES } from "./examples";
import { JOBS, type Job, OPEN_QUESTIONS } from "./jobs";
import { patchSchemaFor, verdictOf } from "./patch";

function labelOf({ kind, origin, status, priority }: Finding): string {
  if (kind === "update")
    return `${origin === "report" ? "report" : "remark"} ${priority === "P0" ? "P0 " : ""}${status}`;
  if (kind === "pastProblem") return "past problem";
  if (kind === "retraction") return "undo";
  if (origin === "report") return kind === "task" ? "plan" : "reported problem";
  return kind;
}

function noteOf(one: Finding, at: number, detailLength: number): string {
  // A Chinese character carries about three times what a letter does.
  const length = /\p{Script=Han}/u.test(one.detail) ? detailLength : 3 * detailLength;
  const detail = [...one.detail].slice(0, one.title ? length : undefined).join("");
  const text = [one.title, detail].filter(Boolean).join(": ");
  return oneLine(`${at + 1} ${labelOf(one)} ${[one.owners.join("+"), text].filter(Boolean).join("|")}`);
}

function underGists(notes: string[], shown: Finding[], scans: Scan[]): string[] {
  const placed = new Set(scans.flatMap(({ findings }) => findings));
  const notesOf = (isOwn: (one: Finding) => boolean) => notes.filter((_, at) => shown[at] && isOwn(shown[at]));
  return [
    ...notesOf((one) => !placed.has(one)),
    ...scans.flatMap(({ gist, topics, findings }) => [
      `# ${oneLine(gist || topics.join(", "))}`,
      ...notesOf((one) => findings.includes(one)),
    ]),
  ];
}

export async function composePart(
  part: keyof typeof JOBS,
  { findings, scans }: Material,
  isDiscussion: boolean,
  asker: Asker,
): Promise<Verdict> {
  const { model, signal, meeting } = asker;
  const job = isDiscussion && part === "problems" ? OPEN_QUESTIONS : JOBS[part];
  const shown = job.pick(findings);
  if (shown.length === 0) return NO_CHANGE;
  const ask = async ({ detail, withGists }: Pick<Job, "detail" | "withGists">, tokensPerNote: number) => {
    const notes = shown.map((one, at) => noteOf(one, at, detail(one)));
    const { value } = await model.ask({
      system: `${job.instructions}\n${houseRules(meeting)}`,
      prompt: (withGists ? underGists(notes, shown, scans) : notes).join("\n"),
      example: COMPOSE_EXAMPLES[part],
      schema: patchSchemaFor(shown.length),
      maxOutputTokens: Math.min(Math.floor(model.contextTokens / 3), 600 + tokensPerNote * shown.length),
      signal,
    });
    return verdictOf(value, shown);
  };
  // The notes cannot be split, since any two may be one thing; titles alone are the smaller call.
  return ask(job, job.withGists ? 40 : 20).catch((error) =>
    isTooLong(error) ? ask({ detail: () => 0 }, 40) : Promise.reject(error),
  );
}
