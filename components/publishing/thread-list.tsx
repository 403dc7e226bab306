import { useEditor } from "@/components/document/editor-context";
import { useT } from "@/components/ui/language";
import { type Change, keyOf } from "@/lib/document/edits";
import { chooseOutcome, link, unlink } from "@/lib/pipeline/ledger/choices";
import { ledgerIdOf, type Thread, threadsOf } from "@/lib/pipeline/ledger/threads";
import { type LedgerTask, ThreadRow } from "./thread-row";

interface Props {
  /** The tasks that a row can be linked to. */
  ledger: LedgerTask[];
  /** What publishing would change by itself. It is shown as done, and saved with a person's first choice. */
  suggested: Change[];
}

/** What becomes of each open task, and which tasks are new to the ledger. */
export function ThreadList({ ledger, suggested }: Props) {
  const [t, { snapshot, unsaved, change }] = [useT(), useEditor()];
  const minutes = { draft: snapshot.draft, edits: [...snapshot.edits, ...suggested, ...unsaved] };
  const threads = threadsOf(minutes);
  const choose = (changes: Change[]) =>
    change([...new Map([...suggested, ...changes].map((one) => [keyOf(one), one])).values()]);
  const carrying = (id: string) => threads.find(({ taskId }) => taskId === id);
  const isFollowed = (thread: Thread) => Boolean(thread.progress || ledgerIdOf(thread));
  const groups: [string, Thread[]][] = [
    [t("已有任务的去向", "What becomes of open tasks"), threads.filter(isFollowed)],
    [t("新任务", "New tasks"), threads.filter((thread) => !isFollowed(thread))],
  ];
  return groups
    .filter(([, group]) => group.length > 0)
    .map(([title, group]) => (
      <section key={title} aria-label={title}>
        <h3 className="text-sm font-semibold">
          {title} <span className="font-normal text-muted">{group.length}</span>
        </h3>
        <ul>
          {group.map((thread) => (
            <ThreadRow
              key={thread.key}
              thread={thread}
              ledger={ledger}
              onOutcome={(outcome) => choose(chooseOutcome(thread, outcome))}
              onLink={(id) => choose(link(thread, id, carrying(id)))}
              onUnlink={() => choose(unlink(thread, minutes))}
            />
          ))}
        </ul>
      </section>
    ));
}
