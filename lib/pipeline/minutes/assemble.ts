import type { Draft } from "@/lib/document/draft";
import type { Item } from "@/lib/document/items";
import type { Phrase } from "@/lib/language/phrase";
import { factsItem } from "./chapters/facts";
import { problemItem } from "./chapters/problems";
import { progressItem, trackedTasks } from "./chapters/progress";
import { outcomeOf, plannedTasks } from "./chapters/tasks";
import { NO_CHANGE, type Part, type Verdict } from "./engine";
import { type Finding, ofKind, shareOwner } from "./finding";
import { finished, itemOf } from "./item";
import type { Meeting } from "./meeting";
import { type Group, groupsOf, merged } from "./merge";
import { repeatsIn } from "./rules/compose";

export interface Entry {
  item: Item;
  dropped?: Phrase;
  /** Whether any of it comes from the talk, and so may yet change. */
  spoken: boolean;
}

const isSpoken = (parts: Finding[]) => parts.some(({ origin }) => origin === "talk");

/** What each member did, from their report, or from the meeting when they sent none; and their feedback. */
function memberGroups(findings: Finding[]): Group[] {
  const reported = findings.filter(({ origin }) => origin === "report");
  const isOnlyNews = (one: Finding) => one.owners.length > 0 && !reported.some((entry) => shareOwner(entry, one));
  const work = ofKind(findings, "update").filter((one) => one.origin === "report" || isOnlyNews(one));
  const own = [...work, ...ofKind(findings, "feedback")];
  return groupsOf(own, { ...NO_CHANGE, merges: repeatsIn(own.filter(({ origin }) => origin === "talk")) });
}

/** Joins, sorting and tables: every item of either template, from the findings and the verdicts on them. */
export function assemble(meeting: Meeting, findings: Finding[], verdicts: Record<Part, Verdict>): Entry[] {
  const { language } = meeting;
  const tracked = trackedTasks(findings, verdicts.progress, meeting);
  const tasks = plannedTasks(findings, verdicts.tasks, tracked, meeting);
  const decisions = groupsOf(ofKind(findings, "decision", "retraction"), verdicts.decisions);
  const entryOf = (group: Group, item = itemOf(merged(group), language)): Entry => ({
    item,
    dropped: group.parts[0].origin === "talk" ? group.dropped : undefined,
    spoken: isSpoken(group.parts),
  });
  const plain = [
    ...groupsOf(ofKind(findings, "pastProblem"), { ...verdicts.progress, merges: [] }),
    ...memberGroups(findings),
    ...groupsOf(verdicts.overview.added, NO_CHANGE),
    ...decisions,
  ];
  const entries: Entry[] = [
    { item: factsItem(meeting), spoken: false },
    ...tracked.map((one) => ({ item: progressItem(one, outcomeOf(one, tasks), meeting), spoken: false })),
    ...groupsOf(ofKind(findings, "problem"), verdicts.problems).map((group) =>
      entryOf(group, problemItem(group, tasks, decisions, language)),
    ),
    ...tasks.map(({ task, parts, continues, dropped }) => ({
      item: { ...itemOf(task, language), ...(continues && { taskId: continues.taskId }) },
      dropped,
      spoken: isSpoken(parts),
    })),
    ...plain.map((group) => entryOf(group)),
  ];
  return entries.map((entry) => ({ ...entry, item: finished(entry.item) }));
}

/** Those who owe a report or have anything to show, in roster order. */
export function membersWithBlocks({ people }: Meeting, items: Item[]): Draft["members"] {
  const shown = items.flatMap(
    ({ kind, fields }) => (kind === "task" ? fields.owners?.split("\n") : fields.member) ?? [],
  );
  const listed = people.filter(({ name, owesReport }) => owesReport || shown.includes(name)).map(({ name }) => name);
  return [...new Set([...listed, ...items.flatMap(({ fields }) => fields.member ?? [])])];
}
