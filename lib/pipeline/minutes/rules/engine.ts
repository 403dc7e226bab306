import type { Engine } from "../engine";
import { type Finding, ofKind } from "../finding";
import type { Line, Meeting } from "../meeting";
import { reportedFindings } from "../reported";
import { pairUp, sameWork } from "../same-work";
import { reportsIn } from "../sources";
import { composeByRules, finishedIn, retracted } from "./compose";
import * as cues from "./cues";
import { remarksIn } from "./remarks";
import { tasksIn } from "./tasks";
import { buriedIn, updatesIn } from "./updates";
import { refersTo, SELF_CONTAINED_LENGTH, type Utterance, utteranceOf } from "./utterance";

function topicsIn(lines: Utterance[], work: Finding[]): string[] {
  const topics = lines.flatMap((line) => {
    const { zh, en } = cues.AGENDA.exec(line.folded)?.groups ?? {};
    const announced = zh ?? en;
    if (announced) return line.words.slice(line.folded.indexOf(announced)).slice(0, announced.length);
    return work.filter((one) => refersTo(line, one) >= 0.2).map(({ title }) => title);
  });
  return [...new Set(topics)];
}

const replacesEarlier = ({ detail }: Finding): boolean =>
  cues.LOOKING_BACK.test(detail) && detail.length > 2 * SELF_CONTAINED_LENGTH;

/** Cue words and what the reports and the ledger already name. It costs nothing, so it reads each talk whole. */
export function rulesEngine(meeting: Meeting, carried: Finding[]): Engine {
  const open = ofKind(carried, "open");
  const reported = reportsIn(meeting.input).flatMap((report) => reportedFindings(report, meeting));
  const updates = ofKind(reported, "update");
  const finished = finishedIn([...open, ...updates]);
  const pending = open.filter((task) => !finished.includes(task));
  const plans = ofKind(reported, "task");
  const replanned = pairUp(pending, plans, sameWork).map(([, plan]) => plan);
  const ahead = [...plans.filter((plan) => !replanned.includes(plan)), ...pending];
  const kindOf = ([first]: Line[]) => meeting.talks.find(({ lines }) => lines[0]?.source === first?.source)?.kind;

  return {
    chunksOf: ({ lines }) => [{ lead: [], body: lines }],
    async scan({ body }) {
      const lines = body.map(utteranceOf);
      const findings = [
        ...tasksIn(lines, kindOf(body) ?? "transcript", ahead, meeting),
        ...remarksIn(lines, meeting),
        ...updatesIn(lines, [...updates.filter(({ priority }) => priority === "P0"), ...open], meeting),
      ];
      const lineOf = ({ evidence }: Finding) => evidence[0]?.lines[0] ?? 0;
      findings.sort((a, b) => lineOf(a) - lineOf(b));
      // People say "forget it" all the time; it matters when it takes back what was found, or says what holds instead.
      const telling = retracted([...ahead, ...findings]);
      const kept = findings.filter((one) => one.kind !== "retraction" || telling.has(one) || replacesEarlier(one));
      return { topics: topicsIn(lines, open), gist: "", findings: kept };
    },
    readProse: async ({ body }, guessed) => ({
      topics: [],
      gist: "",
      findings: [...guessed, ...buriedIn(guessed, body, open)],
    }),
    compose: async (part, material) => composeByRules(part, material, meeting),
  };
}
