import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import type { Focus } from "./controls";
import { goToItem } from "./items/add-button";

/** Shows the item or the line of a source that the address names, as a search result's does. */
export function useAskedPlace(focus: (focus: Focus) => void): void {
  const asked = useSearchParams();
  const [item, source, line] = [asked.get("item"), asked.get("source"), Number(asked.get("line")) || 1];
  useEffect(() => {
    if (item) goToItem(item);
    if (source) focus({ passage: { source, lines: [line, line] }, asked: true });
  }, [item, source, line, focus]);
}
