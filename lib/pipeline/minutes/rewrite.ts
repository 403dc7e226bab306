import type { Draft, Scope } from "@/lib/document/draft";
import { type Flag, type Item, type ItemKind, listOf } from "@/lib/document/items";
import type { RunContext } from "../context";
import { distinctQuotes } from "../evidence";
import { causeOf } from "../failure";
import { membersWithBlocks } from "./assemble";
import type { Revision } from "./engine";
import type { Finding } from "./finding";
import { distinctFlags, UNCHECKED, withPrivacyFlag } from "./flags";
import type { MinutesInput } from "./input";
import { filled, finished, itemOf } from "./item";
import { meetingOf } from "./meeting";
import type { Asker } from "./model/asker";
import { checked } from "./model/check";
import { reviseByModel } from "./model/revise";
import { reviseByRules } from "./rules/revise";
import { windowsFor } from "./windows";

/** The kinds that are written from the talk, by the chapter that holds them. */
const KINDS_OF: Record<string, Finding["kind"][]> = {
  progress: ["update"],
  problems: ["problem"],
  tasks: ["task"],
  members: ["feedback", "update"],
  decisions: ["decision"],
  topics: ["topic"],
  summary: ["summary"],
};

const FROM_CODE: ItemKind[] = ["facts", "pastProblem"];

function isWithin({ id, kind, chapter, fields }: Item, { chapters, member, itemId }: Scope): boolean {
  if (!chapters.includes(chapter) || FROM_CODE.includes(kind) || (itemId && id !== itemId)) return false;
  return !member || fields.member === member || listOf(fields.owners).includes(member);
}

/** What the finding gives replaces what the item had; the rest stays. Of a progress row, only what was said. */
function revised(item: Item, found: Finding, { language }: Draft): Item {
  const fresh = itemOf(found, language);
  if (fresh.kind !== item.kind && !(item.kind === "progress" && found.kind === "update")) return item;
  const fields = item.kind === "progress" ? filled({ said: found.detail, saidStatus: found.status }) : fresh.fields;
  const isReworded = Boolean(found.detail);
  const isOutdated = ({ code, field }: Flag) => (field ? field in fields : isReworded && code === "unsupported");
  const kept = item.flags.filter((flag) => !isOutdated(flag));
  return withPrivacyFlag({
    ...item,
    fields: filled({ ...item.fields, ...(fields.dueWords && { due: null }), ...fields }),
    evidence: distinctQuotes([...found.evidence, ...item.evidence]),
    flags: distinctFlags([...kept, ...found.flags]),
  });
}

function applied(previous: Draft, { changes, additions, drops }: Revision, scope: Scope): Draft {
  const reasons = new Map(drops.map(({ id, reason }) => [id, reason]));
  // A promise leaves the table only through its outcome.
  const reasonFor = (item: Item) => (item.kind === "progress" ? undefined : reasons.get(item.id));
  const ended = previous.items.filter(reasonFor).map(({ taskId }) => taskId);
  const items = previous.items
    .filter((item) => !reasonFor(item))
    .map((item) =>
      item.kind === "progress" && ended.includes(item.taskId)
        ? { ...item, fields: { ...item.fields, outcome: "drop" } }
        : item,
    )
    .map((item) =>
      changes.filter(({ id }) => id === item.id).reduce((now, { to }) => revised(now, to, previous), item),
    );
  for (const found of additions) {
    const item = finished(itemOf(found, previous.language));
    if (!isWithin(item, scope) || items.some(({ id }) => id === item.id)) continue;
    items.splice(items.findLastIndex(({ chapter }) => chapter === item.chapter) + 1 || items.length, 0, item);
  }
  const setAside = previous.items.flatMap((item) => {
    const reason = reasonFor(item);
    return reason ? { item, reason } : [];
  });
  const stillAside = previous.setAside.filter(({ item }) => !items.some(({ id }) => id === item.id));
  return { ...previous, items, setAside: [...stillAside, ...setAside] };
}

/** The draft's `check` speaks of the whole, so a failure here marks only the items that went unchecked. */
async function withChangesChecked(draft: Draft, previous: Draft, asker: Asker, show: RunContext["show"]) {
  const changed = draft.items.filter((item) => !previous.items.includes(item));
  show({ ...draft, check: { state: "writing" } });
  const { check, items } = await checked(draft, asker, changed);
  const marked = (item: Item) =>
    check?.state === "failed" && changed.includes(item)
      ? { ...item, flags: distinctFlags([...item.flags, UNCHECKED]) }
      : item;
  const next = { ...draft, items: items.map(marked) };
  show(next);
  return next;
}

/** Writes one scope again from the few passages that bear on it. On failure its items stay as they were. */
export async function rewriteMinutes(
  input: MinutesInput,
  previous: Draft,
  scope: Scope,
  instruction: string,
  { model, signal, show }: RunContext,
): Promise<Draft> {
  signal.throwIfAborted();
  const meeting = meetingOf(input);
  const shown = (draft: Draft, state: Draft["chapters"][string]) => {
    const chapters = { ...draft.chapters, ...Object.fromEntries(scope.chapters.map((id) => [id, state])) };
    show({ ...draft, chapters });
    return { ...draft, chapters };
  };
  shown(previous, { state: "writing" });

  const items = previous.items.filter((item) => isWithin(item, scope));
  const kinds = [...new Set(scope.chapters.flatMap((chapter) => KINDS_OF[chapter] ?? []))];
  const lines = windowsFor({ items, index: previous.index, instruction, member: scope.member }, meeting, model);
  if (kinds.length === 0 || (lines.length === 0 && items.length === 0)) return shown(previous, { state: "done" });
  try {
    const brief = { items, kinds, lines, instruction, member: scope.member, itemId: scope.itemId };
    const revision = await (model ? reviseByModel(brief, { model, signal, meeting }) : reviseByRules(brief, meeting));
    const draft = applied(previous, revision, scope);
    const members = draft.template === "weekly" ? membersWithBlocks(meeting, draft.items) : [];
    const written = shown({ ...draft, members }, { state: "done" });
    return model?.checks ? await withChangesChecked(written, previous, { model, signal, meeting }, show) : written;
  } catch (error) {
    return shown(previous, { state: "failed", cause: causeOf(error, signal) });
  }
}
