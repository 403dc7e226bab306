import { useRouter } from "next/navigation";
import { useEffect } from "react";

const PAUSE_MS = 1500;

/** Loads the page again and again while a job works on something that it lists. */
export function useRefreshing(working: boolean): void {
  const router = useRouter();
  useEffect(() => {
    if (!working) return;
    const timer = setInterval(() => router.refresh(), PAUSE_MS);
    return () => clearInterval(timer);
  }, [working, router]);
}
