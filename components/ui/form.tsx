"use client";

import { type ComponentProps, type ReactNode, useId } from "react";
import { useHydrated } from "./use-hydrated";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

function Field({ label, hint, children }: Labelled & { children: (id: string) => ReactNode }) {
  const id = useId();
  return (
    <div className="grid content-start gap-1 text-sm">
      <label htmlFor={id} className="font-semibold">
        {label}
      </label>
      {children(id)}
      {hint && <p className="text-xs leading-5 text-muted">{hint}</p>}
    </div>
  );
}

export const Input = ({ label, hint, ...props }: Labelled & ComponentProps<"input">) => (
  <Field label={label} hint={hint}>
    {(id) => <input id={id} className="control" {...props} />}
  </Field>
);

export const Textarea = ({ label, hint, ...props }: Labelled & ComponentProps<"textarea">) => (
  <Field label={label} hint={hint}>
    {(id) => <textarea id={id} rows={4} className="control leading-6" {...props} />}
  </Field>
);

export const Select = ({ label, hint, ...props }: Labelled & ComponentProps<"select">) => (
  <Field label={label} hint={hint}>
    {(id) => <select id={id} className="control" {...props} />}
  </Field>
);

export const Checkbox = ({ label, ...props }: { label: ReactNode } & ComponentProps<"input">) => (
  <label className="flex min-h-7 items-center gap-2 text-sm">
    <input type="checkbox" className="size-4 shrink-0" {...props} />
    {label}
  </label>
);

interface FormProps {
  /** `value` gives the text of the control with that name. */
  onSubmit: (value: (name: string) => string, form: HTMLFormElement) => void;
  className?: string;
  children: ReactNode;
}

/** Its controls wait for the page's script, so that nothing typed is lost or sent to the wrong place. */
export function Form({ onSubmit, className = "grid gap-4", children }: FormProps) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ""), event.currentTarget);
      }}
    >
      <fieldset disabled={!useHydrated()} className={`min-w-0 ${className}`}>
        {children}
      </fieldset>
    </form>
  );
}
