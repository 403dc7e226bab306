"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { isComposing } from "@/components/ui/ime";
import { useT } from "@/components/ui/language";
import { Spinner } from "@/components/ui/state";

const LONGEST = 4000;

interface Props {
  label: string;
  placeholder: string;
  button: string;
  busy: boolean;
  /** Calls `clear` once the words have been taken, so that a failure loses none. */
  onSend: (words: string, clear: () => void) => void;
  /** Controls beside the button. */
  children?: ReactNode;
}

/** A few lines of text and a button. Ctrl or Cmd with Enter sends it too. */
export function WordsBox({ label, placeholder, button, busy, onSend, children }: Props) {
  const [t, [words, setWords]] = [useT(), useState("")];
  const tooLong = words.length > LONGEST;
  const ready = !busy && !tooLong && words.trim() !== "";
  const send = () => ready && onSend(words, () => setWords((now) => (now === words ? "" : now)));
  return (
    <Form onSubmit={send} className="card grid grid-cols-1 gap-1 p-2 has-[textarea:focus]:border-accent">
      <textarea
        aria-label={label}
        placeholder={placeholder}
        rows={2}
        className="field-sizing-content max-h-72 min-h-12 resize-none px-1.5 py-1 text-sm leading-6 outline-none"
        value={words}
        onChange={({ target }) => setWords(target.value)}
        onKeyDown={(event) =>
          event.key === "Enter" && (event.ctrlKey || event.metaKey) && !isComposing(event.nativeEvent) && send()
        }
      />
      <div className="flex flex-wrap items-center gap-2">
        {children}
        {tooLong && (
          <span className="px-1.5 text-xs text-bad">
            {t(`最多 ${LONGEST} 字，请分几次写。`, `At most ${LONGEST} characters fit. Send it in parts.`)}
          </span>
        )}
        <Button type="submit" small look="primary" className="ml-auto" disabled={!ready}>
          {busy && <Spinner />}
          {button}
        </Button>
      </div>
    </Form>
  );
}
