import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

/** Colour is kept for state. */
const TINTS = {
  plain: "bg-hover text-muted",
  info: "bg-accent-wash text-accent",
  good: "bg-good-wash text-good",
  warn: "bg-warn-wash text-warn",
  bad: "bg-bad-wash text-bad",
};

export type Tint = keyof typeof TINTS;

export const Badge = ({ tint = "plain", children }: { tint?: Tint; children: ReactNode }) => (
  <span
    className={`inline-flex items-center gap-1 rounded-md px-1.5 text-xs leading-5 font-normal whitespace-nowrap ${TINTS[tint]}`}
  >
    {children}
  </span>
);

export const Notice = ({
  tint = "plain",
  action,
  children,
}: {
  tint?: Tint;
  action?: ReactNode;
  children: ReactNode;
}) => (
  <div
    role={tint === "bad" ? "alert" : undefined}
    className={`flex flex-wrap items-center gap-x-3 gap-y-1 rounded-lg px-3 py-2 text-sm leading-6 print:hidden ${TINTS[tint]}`}
  >
    <div className="min-w-0 flex-1 basis-48">{children}</div>
    {action}
  </div>
);

export const Spinner = () => <LoaderCircle className="animate-spin" />;

/** An empty screen says what to do next. */
export const Empty = ({ title, hint, children }: { title: string; hint?: string; children?: ReactNode }) => (
  <div className="grid justify-items-center gap-2 rounded-xl border border-dashed px-6 py-12 text-center">
    <p className="font-semibold">{title}</p>
    {hint && <p className="max-w-md text-sm leading-6 text-muted">{hint}</p>}
    {children && <div className="mt-2 flex flex-wrap justify-center gap-2">{children}</div>}
  </div>
);
