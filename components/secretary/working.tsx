"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Spinner } from "@/components/ui/state";

/** Loads the page's data again at this interval, while the page is in sight. */
export function Refresh({ everyMs }: { everyMs: number }) {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || router.refresh(), everyMs);
    return () => clearInterval(timer);
  }, [router, everyMs]);
  return null;
}

/** Says what a job is doing, and keeps the page current until it is no longer shown. */
export const Working = ({ children }: { children: ReactNode }) => (
  <span className="flex items-center gap-2 text-sm text-muted">
    <Spinner />
    {children}
    <Refresh everyMs={1500} />
  </span>
);
