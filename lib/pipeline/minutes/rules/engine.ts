import type { Engine } from "../engine";
import { type Finding, ofKind } from "../finding";
import type { Line, Meeting } from "../meeting";
import { reportedFindings } from "../reported";
import { pairUp, reportedOn, sameWork } from "../same-work";
import { reportsIn } from "../sources";
import { composeByRules, finishedIn } from "./compose";
import { sentencesIn } from "./conversation";
import { cue } from "./cues";
import { knownMatter, type Matter, settingsOf } from "./matter";
import { areTyped } from "./messages";
import { refersTo, WHOLE_NAME } from "./naming";
import { obstaclesIn } from "./problems";
import { remarksIn } from "./remarks";
import type { Sentence } from "./sentence";
import { isTask } from "./settled";
import { mattersIn } from "./stretches";
import { findingsOf } from "./tasks";
import { buriedIn, updatesIn } from "./updates";

const AGENDA = cue`
  (?:今天|接下来|下面|首先|最后)(?:我们|咱们)?(?:主要|先|再|就)?来?(?:讨论|聊聊?|谈谈?|过)(?:一下)?(?<zh>[^,。?!]{4,24})
  |\b(?:let's|we'll|we're (?:going to|gonna)) (?:talk about|discuss|move on to) (?!what|all|it|that|this)(?<en>[^,.?!]{8,60})`;

function topicsIn(lines: Sentence[], work: Finding[]): string[] {
  const topics = lines.flatMap((line) => {
    const { zh, en } = AGENDA.exec(line.folded)?.groups ?? {};
    const announced = zh ?? en;
    if (announced) return line.words.slice(line.folded.indexOf(announced)).slice(0, announced.length);
    return work.filter((one) => refersTo(line.folded, one) >= WHOLE_NAME).map(({ title }) => title);
  });
  return [...new Set(topics)];
}

/** Each piece of work once, though the ledger, a report's entry and its plan may all have their own words for it. */
function knownMatters(open: Finding[], updates: Finding[], plans: Finding[], told: Finding[]): Matter[] {
  const pairs = reportedOn(open, updates);
  const entries = new Map(pairs);
  const isToldDone = (task: Finding) =>
    !entries.has(task) && told.findLast(({ title }) => title === task.title)?.status === "done";
  const finished = [...finishedIn([...open, ...updates]), ...open.filter(isToldDone)];
  const unpromised = updates.filter((one) => one.priority === "P0" && !pairs.flat().includes(one));
  const tracked = [...open, ...unpromised];
  const pending = tracked.filter((task) => !finished.includes(task));
  const replanned = new Map(
    pairUp(pending, plans, (task, plan) => Math.max(sameWork(task, plan), sameWork(entries.get(task) ?? task, plan))),
  );
  return [
    ...tracked.map((task) => {
      const plan = replanned.get(task);
      const aliases = [entries.get(task), plan].flatMap((one) => one ?? []);
      const planned = { ...task, priority: plan?.priority ?? task.priority, due: plan?.due ?? task.due };
      return knownMatter(planned, aliases, finished.includes(task));
    }),
    ...plans.filter((plan) => ![...replanned.values()].includes(plan)).map((plan) => knownMatter(plan, [], false)),
  ];
}

/** Cue words and what the reports and the ledger already name. It costs nothing, so it reads each talk whole. */
export function rulesEngine(meeting: Meeting, carried: Finding[]): Engine {
  const open = ofKind(carried, "open");
  const reported = reportsIn(meeting.input).flatMap((report) => reportedFindings(report, meeting));
  const [updates, plans] = [ofKind(reported, "update"), ofKind(reported, "task")];
  const kindOf = ([first]: Line[]) => meeting.talks.find(({ lines }) => lines[0]?.source === first?.source)?.kind;
  return {
    chunksOf: ({ lines }) => [{ lead: [], body: lines }],
    async scan({ body }) {
      const sentences = sentencesIn(body, meeting, kindOf(body) === "chat" && areTyped(body));
      const told = updatesIn(sentences, [...updates.filter(({ priority }) => priority === "P0"), ...open]);
      const matters = mattersIn(sentences, knownMatters(open, updates, plans, told));
      const tasks = matters.filter((matter) => isTask(matter, (kindOf(body) ?? "transcript") !== "transcript"));
      const onTasks = new Set([...tasks.flatMap(settingsOf), ...matters.flatMap((one) => one.cancelled?.speech ?? [])]);
      const work = tasks.flatMap((matter) => findingsOf(matter, meeting));
      const findings = [...work, ...remarksIn(sentences, onTasks), ...told];
      const lineOf = ({ evidence }: Finding) => evidence[0]?.lines[0] ?? 0;
      findings.sort((a, b) => lineOf(a) - lineOf(b));
      const obstacles = obstaclesIn([...reported, ...findings], meeting);
      return { topics: topicsIn(sentences, open), gist: "", findings: [...obstacles, ...findings] };
    },
    async readProse({ body }, guessed) {
      return { topics: [], gist: "", findings: [...guessed, ...buriedIn(guessed, body, open)] };
    },
    compose: async (part, material) => composeByRules(part, material, meeting),
  };
}
