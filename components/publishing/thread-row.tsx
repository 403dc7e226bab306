import { Link, Unlink } from "lucide-react";
import { IconButton } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Menu, MenuItem, MenuLabel } from "@/components/ui/menu";
import { PriorityBadge } from "@/components/ui/work";
import { progressText } from "@/lib/document/derive";
import { listOf, OUTCOMES, type Outcome } from "@/lib/document/items";
import { likeness } from "@/lib/language/likeness";
import { OUTCOME_WORDS } from "@/lib/pipeline/ledger/states";
import { ledgerIdOf, type Thread } from "@/lib/pipeline/ledger/threads";

export interface LedgerTask {
  id: string;
  title: string;
  owners: string[];
}

interface Props {
  thread: Thread;
  ledger: LedgerTask[];
  onOutcome: (outcome: Outcome) => void;
  onLink: (taskId: string) => void;
  onUnlink: () => void;
}

const CHOSEN: Record<Outcome, string> = {
  done: "bg-good-wash text-good",
  carry: "bg-accent-wash text-accent",
  drop: "bg-bad-wash text-bad",
};

function OutcomeChoice({ thread: { item, outcome }, onOutcome }: Props) {
  const t = useT();
  return (
    <fieldset aria-label={item.fields.title} className="flex shrink-0 rounded-lg border p-0.5">
      {OUTCOMES.map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === outcome}
          className={`h-6 rounded-md px-2 text-xs ${choice === outcome ? CHOSEN[choice] : "text-muted hover:text-ink"}`}
          onClick={() => choice === outcome || onOutcome(choice)}
        >
          {t(...OUTCOME_WORDS[choice])}
        </button>
      ))}
    </fieldset>
  );
}

/** The likeliest tasks first. */
function LinkChoices({ thread: { item }, ledger, onLink }: Props) {
  const t = useT();
  const nearness = ({ title, owners }: LedgerTask) =>
    likeness(title, item.fields.title ?? "") + Number(listOf(item.fields.owners).some((name) => owners.includes(name)));
  return ledger
    .toSorted((a, b) => nearness(b) - nearness(a))
    .map(({ id, title, owners }) => (
      <MenuItem key={id} onSelect={() => onLink(id)}>
        <span className="max-w-[min(24rem,60vw)] truncate">{title}</span>
        <span className="ml-auto text-xs text-muted">{owners.join(t("、", ", "))}</span>
      </MenuItem>
    ));
}

function LinkControl(props: Props) {
  const [t, { thread, ledger, onUnlink }] = [useT(), props];
  if (ledgerIdOf(thread) && thread.row)
    return (
      <IconButton label={t("取消关联，作为新任务", "Unlink, and make it a new task")} onClick={onUnlink}>
        <Unlink />
      </IconButton>
    );
  if (ledgerIdOf(thread) || ledger.length === 0) return <span className="size-7" />;
  const trigger = (
    <IconButton label={t("关联到已有任务", "Link to a task in the ledger")}>
      <Link />
    </IconButton>
  );
  return (
    <Menu trigger={trigger}>
      <MenuLabel>{t("它其实是这项任务：", "It is really this task:")}</MenuLabel>
      <LinkChoices {...props} />
    </Menu>
  );
}

export function ThreadRow(props: Props) {
  const [t, { item, progress, taskId }] = [useT(), props.thread];
  const { title, owners, priority } = item.fields;
  const known = props.ledger.find(({ id }) => id === taskId);
  const notes = [
    listOf(owners).join(t("、", ", ")),
    known && (known.title !== title || !progress) && t(`延续“${known.title}”`, `continues "${known.title}"`),
    progress && progressText(progress, t),
  ];
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1 border-b py-2 text-sm leading-6 last:border-0">
      <div className="min-w-0 flex-1 basis-48">
        {priority && <PriorityBadge priority={priority} />} {title}
        <p className="truncate text-xs leading-5 text-muted">{notes.filter(Boolean).join(" · ")}</p>
      </div>
      {progress && <OutcomeChoice {...props} />}
      <LinkControl {...props} />
    </li>
  );
}
