"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { PRIORITIES, STATUSES, type Status } from "@/lib/language/work";
import { useT } from "./language";
import { Menu, MenuChoice } from "./menu";
import { PriorityBadge, StatusBadge } from "./work";

interface Picker<T> {
  label: string;
  value: T;
  /** Without it, the value is only shown. */
  onChange?: (value: T) => void;
}

const CELL = "-mx-1 inline-flex min-h-7 items-center rounded-md px-1 text-left text-sm leading-5 break-keep";

/** A value that opens its picker. A screen reader hears the label, then the value. */
const Cell = ({ label, children, ...props }: ComponentProps<"button"> & { label: string }) => (
  <button type="button" className={`${CELL} hover:bg-hover`} {...props}>
    <span className="sr-only">{label} </span>
    {children}
  </button>
);

const Unset = ({ children }: { children: ReactNode }) => <span className="text-muted">{children}</span>;

export function ChoicePicker<T extends string>({
  label,
  value,
  onChange,
  choices,
}: Picker<T> & { choices: [T, ReactNode][] }) {
  const shown = choices.find(([choice]) => choice === value)?.[1] ?? <Unset>{value || label}</Unset>;
  if (!onChange) return <span className={CELL}>{shown}</span>;
  return (
    <Menu align="start" trigger={<Cell label={label}>{shown}</Cell>}>
      {choices.map(([choice, look]) => (
        <MenuChoice key={choice} checked={choice === value} onSelect={() => onChange(choice)}>
          {look}
        </MenuChoice>
      ))}
    </Menu>
  );
}

/** The value is a priority, or empty. */
export function PriorityPicker(props: Picker<string>) {
  const choices = PRIORITIES.map((priority): [string, ReactNode] => [
    priority,
    <PriorityBadge key={priority} priority={priority} />,
  ]);
  return <ChoicePicker {...props} choices={[...choices, ["", <Unset key="">{useT()("待定", "TBD")}</Unset>]]} />;
}

export function StatusPicker(props: Picker<string>) {
  const choices = STATUSES.map((status): [Status, ReactNode] => [status, <StatusBadge key={status} status={status} />]);
  return <ChoicePicker<string> {...props} choices={choices} />;
}

export function OwnersPicker({ label, value, onChange, roster }: Picker<string[]> & { roster: string[] }) {
  const t = useT();
  const shown = value.join(t("、", ", ")) || <Unset>{t("负责人待定", "No owner")}</Unset>;
  if (!onChange) return <span className={CELL}>{shown}</span>;
  const toggle = (name: string) =>
    onChange(value.includes(name) ? value.filter((one) => one !== name) : [...value, name]);
  const names = [...new Set([...roster, ...value])];
  return (
    <Menu align="start" trigger={<Cell label={label}>{shown}</Cell>}>
      {names.map((name) => (
        <MenuChoice key={name} several checked={value.includes(name)} onSelect={() => toggle(name)}>
          {name}
        </MenuChoice>
      ))}
      {names.length === 0 && (
        <p className="px-2.5 py-1.5 text-muted">{t("请先在设置里添加成员。", "Add members in Settings first.")}</p>
      )}
    </Menu>
  );
}

/** The value is a day, or empty. `words` are how it was said. */
export function DayPicker({ label, value, onChange, words }: Picker<string> & { words?: string }) {
  const t = useT();
  const [state, setState] = useState<"shown" | "open" | "closed">("shown");
  const shown = value ? <span title={words}>{value}</span> : <Unset>{words || t("日期待定", "No date")}</Unset>;
  if (!onChange) return <span className={CELL}>{shown}</span>;
  if (state !== "open")
    return (
      <Cell label={label} autoFocus={state === "closed"} onClick={() => setState("open")}>
        {shown}
      </Cell>
    );
  return (
    <input
      type="date"
      aria-label={label}
      // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that had the focus
      autoFocus
      defaultValue={value}
      min="2000-01-01"
      max="2999-12-31"
      className="-mx-1 h-7 w-32 rounded-md border bg-raised px-1 text-sm"
      onChange={({ target }) => target.validity.valid && onChange(target.value)}
      onBlur={() => setState((now) => (now === "open" ? "shown" : now))}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        setState("closed");
      }}
    />
  );
}
