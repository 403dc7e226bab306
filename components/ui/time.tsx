"use client";

import { useTeam } from "./team";

/** An instant, on the team's clock. */
export function Time({ at }: { at: Date }) {
  const text = at.toLocaleString("sv", { timeZone: useTeam().timeZone }).slice(0, 16);
  return <time dateTime={at.toISOString()}>{text}</time>;
}
