import Link from "next/link";
import type { ComponentProps } from "react";

const LOOKS = {
  primary: "bg-ink text-page hover:opacity-85",
  plain: "border bg-raised hover:bg-hover",
  quiet: "text-muted hover:bg-hover hover:text-ink",
  danger: "border bg-raised text-bad hover:bg-bad-wash",
};

interface Looks {
  look?: keyof typeof LOOKS;
  small?: boolean;
  className?: string;
}

const BASE = "inline-flex shrink-0 items-center justify-center rounded-lg transition disabled:opacity-50";

export const buttonClass = ({ look = "plain", small, className = "" }: Looks) =>
  `${BASE} gap-1.5 text-sm font-normal whitespace-nowrap ${small ? "h-7 px-2" : "h-9 px-3"} ${LOOKS[look]} ${className}`;

export const Button = ({ look, small, className, ...props }: ComponentProps<"button"> & Looks) => (
  <button type="button" className={buttonClass({ look, small, className })} {...props} />
);

export const ButtonLink = ({ look, small, className, ...props }: ComponentProps<typeof Link> & Looks) => (
  <Link className={buttonClass({ look, small, className })} {...props} />
);

export const IconButton = ({ label, className = "", ...props }: ComponentProps<"button"> & { label: string }) => (
  <button
    type="button"
    aria-label={label}
    title={label}
    className={`${BASE} size-7 ${LOOKS.quiet} ${className}`}
    {...props}
  />
);
