import { createContext, type ReactNode, type SetStateAction, use } from "react";
import type { Passage, Scope } from "@/lib/document/draft";
import type { Evidence, Item } from "@/lib/document/items";

/** What the evidence pane shows. */
export interface Focus {
  item?: Item;
  passage: Passage | Evidence | undefined;
  /** Asked for outright, so it opens on a narrow screen too. */
  asked: boolean;
}

/**
 * The pane as a person turns to an item. It stays at the passage that they chose for it. For an item with no quotes
 * the source stays open to write from, without another item's quotes.
 */
export function focusOn(item: Item, asked: boolean, before: Focus | null): Focus | null {
  if (item.evidence.length === 0) return before?.item ? { passage: before.passage, asked } : before;
  const stays = !asked && before?.item?.id === item.id;
  return { item, passage: stays ? before.passage : item.evidence[0], asked };
}

/** What a document's page offers its rows. */
export interface Controls {
  editable: boolean;
  roster: string[];
  focus(focus: SetStateAction<Focus | null>): void;
  /** Asks for an instruction, then writes the scope again. */
  rewrite?(scope: Scope, name: string): void;
  itemMenu?(item: Item): ReactNode;
}

export const ControlsContext = createContext<Controls>({ editable: false, roster: [], focus: () => {} });

export const useControls = () => use(ControlsContext);
