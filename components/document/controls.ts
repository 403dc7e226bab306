import { createContext, type ReactNode, use } from "react";
import type { Passage, Scope } from "@/lib/document/draft";
import type { Evidence, Item } from "@/lib/document/items";

/** What the evidence pane shows. */
export interface Focus {
  item?: Item;
  passage: Passage | Evidence | undefined;
  /** Asked for outright, so it opens on a narrow screen too. */
  asked: boolean;
}

/** What a document's page offers its rows. */
export interface Controls {
  editable: boolean;
  roster: string[];
  focus(focus: Focus | null): void;
  /** Asks for an instruction, then writes the scope again. */
  rewrite?(scope: Scope, name: string): void;
  itemMenu?(item: Item): ReactNode;
}

export const ControlsContext = createContext<Controls>({ editable: false, roster: [], focus: () => {} });

export const useControls = () => use(ControlsContext);
