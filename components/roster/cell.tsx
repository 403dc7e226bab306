"use client";

import { useState } from "react";
import { isComposing } from "@/components/ui/ime";

interface Props {
  label: string;
  /** The column's title, for a screen too narrow for headers. */
  column: string;
  value: string;
  /** If it fails, the text stays in the cell, marked. */
  onSave: (text: string) => Promise<unknown>;
}

/** Saved on leaving it or on Enter. Escape drops what was typed. */
export function Cell({ label, column, value, onSave }: Props) {
  // What was typed stands until the server's value changes.
  const [typed, setTyped] = useState<{ text: string; over: string; refused?: boolean } | null>(null);
  if (typed && typed.over !== value) setTyped(null);
  return (
    <input
      aria-label={label}
      aria-invalid={typed?.refused}
      placeholder={column}
      value={typed?.text ?? value}
      className="h-8 w-full min-w-0 rounded-md px-2 text-ellipsis hover:bg-hover focus:bg-raised aria-invalid:bg-bad-wash aria-invalid:text-bad md:placeholder:text-[#0000]"
      onChange={({ target }) => setTyped({ text: target.value, over: value })}
      onBlur={() => {
        if (!typed || typed.text === value) return;
        onSave(typed.text).catch(() => setTyped((now) => now && { ...now, refused: true }));
      }}
      onKeyDown={(event) => {
        if (isComposing(event.nativeEvent)) return;
        if (event.key === "Escape") setTyped(null);
        if (event.key !== "Enter") return;
        // The key must not also press a button of a dialog that saving opens.
        event.preventDefault();
        event.currentTarget.blur();
      }}
    />
  );
}
