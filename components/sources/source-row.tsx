import { X } from "lucide-react";
import { IconButton } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { ChoicePicker } from "@/components/ui/pickers";
import { Badge } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import { correctSourceAction, removeSourceAction } from "@/lib/features/sources/actions";
import type { ListedSource } from "@/lib/features/sources/queries";
import type { Phrase } from "@/lib/language/phrase";
import { type Correction, SOURCE_KINDS, type SourceKind } from "@/lib/sources/types";

const KINDS: Record<SourceKind, { name: Phrase; unit: Phrase }> = {
  transcript: { name: ["会议转写", "Transcript"], unit: ["段发言", "turns"] },
  chat: { name: ["群聊", "Chat"], unit: ["段发言", "turns"] },
  notes: { name: ["笔记", "Notes"], unit: ["段", "passages"] },
  report: { name: ["周报", "Report"], unit: ["条", "entries"] },
  minutes: { name: ["上周纪要", "Last minutes"], unit: ["项任务", "tasks"] },
  roster: { name: ["名单", "Roster"], unit: ["人", "people"] },
};

interface Props {
  id: string;
  source: ListedSource;
  roster: string[];
  /** Opens its text. */
  onOpen?: () => void;
}

const asChoices = (values: string[]) => values.map((value): [string, string] => [value, value]);

/** What a source was taken for, which can be corrected, and what was filtered out of it. */
export function SourceRow({ id, source, roster, onOpen }: Props) {
  const [t, correction, removal] = [useT(), useAction(correctSourceAction), useAction(removeSourceAction)];
  const { name, kind, people, days, filtered, filteredCount } = source;
  const correct = (change: Correction) =>
    correction.mutate({ id, name, correction: { ...source.correction, ...change } });
  const oneAuthor = kind === "report" && people.length <= 1;
  const facts = [
    `${source.count} ${t(...KINDS[kind].unit)}`,
    !oneAuthor && people.join(t("、", ", ")),
    days.length < 2 && source.date,
  ];
  return (
    <li className="flex items-start gap-3 border-b py-2.5 text-sm leading-7">
      <span className="flex w-22 shrink-0">
        <ChoicePicker
          label={t("类型", "Kind")}
          value={kind}
          onChange={(chosen) => correct({ kind: chosen })}
          choices={SOURCE_KINDS.map((one) => [
            one,
            <Badge key={one} tint="info">
              {t(...KINDS[one].name)}
            </Badge>,
          ])}
        />
      </span>
      <div className="min-w-0 flex-1">
        {onOpen ? (
          <button type="button" className="text-left hover:underline" onClick={onOpen}>
            {name}
          </button>
        ) : (
          <p>{name}</p>
        )}
        <div className="flex flex-wrap items-center gap-x-3">
          {oneAuthor && (
            <ChoicePicker
              label={t("作者", "Author")}
              value={people[0] ?? ""}
              onChange={(author) => correct({ author })}
              choices={asChoices([...new Set([...people, ...roster])].filter(Boolean))}
            />
          )}
          <span className="text-muted">{facts.filter(Boolean).join(" · ")}</span>
          {days.length > 1 && (
            <span className="flex items-center gap-2">
              <ChoicePicker
                label={t("开始日期", "From")}
                value={source.correction.from ?? days[0] ?? ""}
                onChange={(from) => correct({ from })}
                choices={asChoices(days)}
              />
              –
              <ChoicePicker
                label={t("结束日期", "To")}
                value={source.correction.to ?? days.at(-1) ?? ""}
                onChange={(to) => correct({ to })}
                choices={asChoices(days)}
              />
            </span>
          )}
        </div>
        {source.warning && <p className="text-warn">{t(...source.warning)}</p>}
        {filteredCount > 0 && (
          <details className="text-muted">
            <summary>{t(`已过滤 ${filteredCount} 行`, `${filteredCount} lines filtered out`)}</summary>
            {filtered.map(({ line, text }) => (
              <p key={`${line}:${text}`} className="truncate text-xs leading-5">{`${line}  ${text}`}</p>
            ))}
          </details>
        )}
      </div>
      <IconButton label={t(`移除 ${name}`, `Remove ${name}`)} onClick={() => removal.mutate({ id, name })}>
        <X />
      </IconButton>
    </li>
  );
}
