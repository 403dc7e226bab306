import { likeness } from "@/lib/language/likeness";
import { quotesOf } from "../evidence";
import { type Finding, finding, shareOwner } from "./finding";
import type { Meeting } from "./meeting";
import { pairUp } from "./same-work";
import { lastMinutesIn } from "./sources";

/** Both lists come from the same minutes, give or take a person's edits, so only a close title will do. */
function samePromise(a: Finding, b: Finding): number {
  const titles = likeness(a.title, b.title);
  const shared = shareOwner(a, b);
  return titles >= (shared ? 0.5 : 0.9) ? titles + Number(shared) + Number(a.title === b.title) : 0;
}

/** The ledger wins, and the upload adds its evidence and whatever the ledger lacks. */
function reconciled(ledger: Finding[], uploaded: Finding[]): Finding[] {
  const twins = new Map(pairUp(ledger, uploaded, samePromise));
  const doubled = new Set(twins.values());
  return [
    ...ledger.map((own) => ({ ...own, evidence: twins.get(own)?.evidence ?? own.evidence })),
    ...uploaded.filter((one) => !doubled.has(one)),
  ];
}

/** The tasks and problems that earlier meetings left to this one. */
export function carriedFindings({ input, names }: Meeting): Finding[] {
  const last = lastMinutesIn(input);
  const origin = "ledger";
  // An earlier meeting's file may have had the name of one of this meeting's, whose lines say something else.
  const stillHolds = ({ source, quote }: Finding["evidence"][number]) =>
    input.sources.every(({ name, text }) => name !== source || text.includes(quote));
  const ledgerTasks = input.openTasks.map(({ id, goal, evidence, title, owners, priority, due }) =>
    finding({
      ...{ kind: "open", origin, title, owners, priority, due },
      ...{ taskId: id, detail: goal, evidence: evidence.filter(stillHolds) },
    }),
  );
  const ledgerProblems = (input.previous?.problems ?? []).map(({ title, owners }) =>
    finding({ kind: "pastProblem", origin, title, owners }),
  );
  if (!last) return [...ledgerTasks, ...ledgerProblems];

  const uploadedTasks = last.tasks.map(({ goal, pieces, owners, ...task }) =>
    finding({
      ...task,
      kind: "open",
      origin,
      detail: goal,
      owners: owners.map(names.spelled),
      evidence: quotesOf(last.name, pieces),
    }),
  );
  const uploadedProblems = last.problems.map(({ title, description, owners, pieces }) =>
    finding({
      kind: "pastProblem",
      origin,
      title,
      detail: description,
      owners: owners.map(names.spelled),
      evidence: quotesOf(last.name, pieces),
    }),
  );
  return [...reconciled(ledgerTasks, uploadedTasks), ...reconciled(ledgerProblems, uploadedProblems)];
}
