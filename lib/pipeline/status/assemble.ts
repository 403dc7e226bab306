import { withAside } from "@/lib/document/derive";
import { joined, labelled } from "@/lib/document/export/wording";
import type { Item } from "@/lib/document/items";
import { type Translate, translator } from "@/lib/language/phrase";
import { stepsOf } from "../ledger/fold";
import { type Collected, type Input, inOrder } from "./input";
import type { Failure, Result } from "./run";
import type { Unit } from "./split";
import { eventText, INPUT_GROUPS, nameOf, sentences } from "./wording";

/** What the period says of a task, in its author's words. */
function wordsOf({ claim, inputs }: Unit, t: Translate): { input: Input; words: string } | undefined {
  const noted = inputs.findLast((input) => input.kind === "update" && input.event.note);
  if (claim && !(noted && inOrder(noted, claim.input) > 0)) return claim;
  return noted?.kind === "update" ? { input: noted, words: eventText(noted.event, t) } : undefined;
}

/** With nothing in the period, a verdict rests on the ledger's last entry. */
function sourcesOf({ task, inputs }: Unit, listed: Input[], t: Translate): string[] {
  if (inputs.length > 0) return inputs.map((input) => `[${listed.indexOf(input) + 1}] ${nameOf(input, t)}`);
  const last = stepsOf(task.events).at(-1)?.event;
  const from = last?.cause === "meeting" ? t("会议", "a meeting") : last?.actor;
  return [
    t(
      `任务台账，最后一条记录来自 ${task.changedOn} ${from}`,
      `the ledger, last written on ${task.changedOn} by ${from}`,
    ),
  ];
}

function conclusionOf({ unit, verdict, reason }: Result, listed: Input[], t: Translate): Item {
  const { id, title, owners, priority, due } = unit.task;
  const facts = [priority, joined(owners, t), due && t(`截止 ${due}`, `due ${due}`)].filter(Boolean).join(" · ");
  const said = wordsOf(unit, t);
  const text = [
    withAside(t(...reason), facts, t),
    said ? labelled(said.input.who, said.words, t) : "",
    labelled(t("依据", "Sources"), sourcesOf(unit, listed, t).join(t("；", "; ")), t),
  ];
  const evidence = stepsOf(unit.task.events).findLast(({ event }) => event.evidence.length > 0)?.event.evidence ?? [];
  return {
    id,
    kind: "topic",
    chapter: verdict,
    fields: { title, text: sentences(text, t) },
    taskId: id,
    evidence,
    flags: [],
  };
}

function fateOf(input: Input, units: Unit[], t: Translate): string {
  if (input.kind === "unused") return t(...input.why);
  const titles = units.filter(({ inputs }) => inputs.includes(input)).map(({ task }) => task.title);
  if (titles.length === 0) return t("没有对应到任务", "Matched no task");
  const many = input.kind === "meeting" ? t(`${titles.length} 项任务`, `${titles.length} tasks`) : joined(titles, t);
  return labelled(t("用于", "Used for"), many, t);
}

function accountOf(input: Input, number: number, units: Unit[], t: Translate): Item {
  const words = input.kind === "update" ? eventText(input.event, t) : input.kind === "reply" ? input.text : "";
  const name = `[${number}] ${nameOf(input, t)}`;
  const text = sentences([words ? labelled(name, words, t) : name, fateOf(input, units, t)], t);
  const fields = { member: t(...INPUT_GROUPS[input.kind]), text };
  return { id: `input-${input.id}`, kind: "entry", chapter: "inputs", fields, evidence: [], flags: [] };
}

const failureOf = ({ unit: { task } }: Failure, t: Translate): Item => ({
  ...{ id: task.id, kind: "topic", chapter: "escalate", taskId: task.id, evidence: [], flags: [] },
  fields: {
    title: task.title,
    text: t("这项任务没能处理，请人工查看。", "This task could not be judged. Please look at it."),
  },
});

/** Stage 5, but for the summary: a conclusion for each unit, and a numbered line for each input. */
export function assemble({ language, inputs, only }: Collected, results: Result[], failures: Failure[]): Item[] {
  const t = translator(language);
  const units = [...results, ...failures].map(({ unit }) => unit);
  const isInScope = (input: Input) =>
    !only || input.kind === "unused" || units.some((unit) => unit.inputs.includes(input));
  const listed = Object.keys(INPUT_GROUPS).flatMap((kind) =>
    inputs.filter((input) => input.kind === kind && isInScope(input)).sort(inOrder),
  );
  return [
    ...failures.map((failure) => failureOf(failure, t)),
    ...results.map((result) => conclusionOf(result, listed, t)),
    ...listed.map((input, i) => accountOf(input, i + 1, units, t)),
  ];
}
