"use client";

import { type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { isComposing } from "./ime";
import { useHydrated } from "./use-hydrated";

interface Props {
  label: string;
  value: string;
  /** Called for every change outside an input method. `overtaken` says that `value` changed while one was open. */
  onChange?: (value: string, overtaken: boolean) => void;
  /** Enter breaks the line. Otherwise it ends editing, and Shift+Enter breaks the line. */
  multiline?: boolean;
  /** Shown while it is empty. The label, by default. */
  placeholder?: string;
  /** Why the text is not accepted. It is shown under the field. */
  problem?: string;
  className?: string;
}

/** A browser ends editable text with a line break of its own. */
// biome-ignore lint/performance/useDomNodeTextContent: only innerText turns the browser's <br> into a line break
const textOf = (element: HTMLElement) => element.innerText.replace(/\n$/, "");

/** Plain text that is edited where it stands. Escape puts back what it held when it got the focus. */
export function Editable({ label, value, onChange, multiline, placeholder = label, problem, className = "" }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const before = useRef({ focus: value, composition: null as string | null });
  // React renders the first value only; after that the browser owns the text.
  const [first] = useState(value);
  const editable = useHydrated() && onChange;
  const problemId = useId();

  useLayoutEffect(() => {
    const node = element.current;
    if (!node || before.current.composition !== null || node.textContent === value) return;
    if (textOf(node) === value) return;
    node.textContent = value;
    // It may be someone else's save, which Escape must not take back.
    before.current.focus = value;
  }, [value]);

  // A long paste takes the page to its end, far from the field once that has shrunk.
  const refused = Boolean(problem);
  useLayoutEffect(() => {
    if (refused && element.current === document.activeElement) element.current?.scrollIntoView({ block: "center" });
  }, [refused]);

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>) {
    if (isComposing(event.nativeEvent)) return;
    const ends = event.key === "Enter" && (event.ctrlKey || event.metaKey || !(multiline || event.shiftKey));
    if (!ends && event.key !== "Escape") return;
    event.preventDefault();
    if (!ends && value !== before.current.focus) onChange?.(before.current.focus, false);
    event.currentTarget.blur();
  }

  const text = (
    // biome-ignore lint/a11y/useSemanticElements: a textarea can't grow with its text in every browser
    <div
      ref={element}
      role="textbox"
      tabIndex={editable ? 0 : -1}
      aria-label={label}
      aria-multiline
      aria-readonly={!editable}
      aria-invalid={problem ? true : undefined}
      aria-describedby={problem && problemId}
      contentEditable={editable ? "plaintext-only" : false}
      suppressContentEditableWarning
      spellCheck={false}
      data-placeholder={value ? undefined : onChange ? placeholder : "—"}
      className="-mx-1 min-w-8 rounded-md px-1 whitespace-pre-wrap before:pointer-events-none before:font-normal before:text-muted before:content-[attr(data-placeholder)] focus:before:content-none focus-visible:outline-1 aria-invalid:max-h-40 aria-invalid:overflow-y-auto aria-invalid:outline aria-invalid:outline-bad"
      onFocus={() => {
        before.current.focus = value;
      }}
      onKeyDown={onKeyDown}
      onInput={({ currentTarget }) => before.current.composition === null && onChange?.(textOf(currentTarget), false)}
      onCompositionStart={() => {
        before.current.composition = value;
      }}
      onCompositionEnd={({ currentTarget }) => {
        const overtaken = before.current.composition !== value;
        before.current.composition = null;
        onChange?.(textOf(currentTarget), overtaken);
      }}
    >
      {first}
    </div>
  );
  return (
    <div className={className}>
      {text}
      {problem && (
        <p id={problemId} className="py-1 text-xs leading-5 font-normal text-bad print:hidden">
          {problem}
        </p>
      )}
    </div>
  );
}
