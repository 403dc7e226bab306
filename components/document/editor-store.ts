import { replaceEqualDeep } from "@tanstack/react-query";
import { phraseOf } from "@/components/ui/use-action";
import type { Draft } from "@/lib/document/draft";
import { applyEdits, type Change, type Edit, type Edited, isMark, keyOf } from "@/lib/document/edits";
import { saveAction } from "@/lib/features/documents/actions";
import type { Snapshot, Update } from "@/lib/features/documents/snapshot";
import type { Phrase } from "@/lib/language/phrase";
import { unwrap } from "@/lib/platform/result";
import { Outbox, type Unsaved } from "./outbox";

const TYPING_PAUSE_MS = 600;

export interface EditorState {
  snapshot: Snapshot;
  /** The draft with every edit, saved or not. */
  content: Edited<Draft>;
  unsaved: Unsaved[];
  failure: Phrase | null;
  canUndo: boolean;
}

/** One open document: what the server holds, and over it what this tab changed. */
export class EditorStore {
  state: EditorState;
  readonly outbox: Outbox;
  /** The changes that take each step back, with the value that the step `left`. */
  private readonly undos: (Change & { left: string })[][] = [];
  private readonly listeners = new Set<() => void>();
  /** The field that the last change was typed in, so that a run of typing is undone as one. */
  private typingIn: string | null = null;

  constructor(teamId: string, snapshot: Snapshot) {
    const content = applyEdits(snapshot.draft, snapshot.edits);
    this.state = { snapshot, content, unsaved: [], failure: null, canUndo: false };
    this.outbox = new Outbox({
      send: (changes) => unwrap(saveAction(teamId, { id: snapshot.id, changes })),
      changed: (saved) => this.show(this.state.snapshot, saved),
      causeOf: phraseOf,
    });
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Takes up what was unsaved when this tab was reloaded. */
  resume(): void {
    const kept = sessionStorage.getItem(this.storageKey);
    if (kept && this.state.snapshot.editable) this.outbox.add(JSON.parse(kept), 0);
  }

  receive(update: Update): void {
    const { snapshot } = this.state;
    const newer = snapshot.edits.filter(({ version }) => version > update.revision);
    if (update.revision >= snapshot.revision) this.show({ ...snapshot, ...update }, newer);
  }

  change = (changes: Change[]): void => {
    this.typingIn = null;
    this.undos.push(changes.map((change) => this.inverseOf(change)));
    this.outbox.add(this.based(changes), 0);
  };

  /** `overtaken` makes it a conflict: someone's save arrived while the person could not see it. */
  type = (change: Change, overtaken: boolean): void => {
    const [begun] = (this.typingIn === keyOf(change) && this.undos.pop()) || [this.inverseOf(change)];
    if (begun) this.undos.push([{ ...begun, left: change.value }]);
    this.typingIn = keyOf(change);
    this.outbox.add(overtaken ? [{ ...change, base: -1 }] : this.based([change]), TYPING_PAUSE_MS);
  };

  /** A field that someone else has changed since is a conflict. */
  undo = (): void => {
    this.typingIn = null;
    const changes = (this.undos.pop() ?? []).flatMap(({ left, ...change }) =>
      this.shownFor(change) === left ? this.based([change]) : { ...change, base: -1 },
    );
    this.outbox.add(changes, 0);
  };

  private get storageKey(): string {
    return `unsaved:${this.state.snapshot.id}`;
  }

  private based(changes: Change[]) {
    const versions = new Map(this.state.snapshot.edits.map((edit) => [keyOf(edit), edit.version]));
    return changes.map((change) => ({ ...change, base: versions.get(keyOf(change)) ?? 0 }));
  }

  private shownFor({ itemId, field }: Change): string {
    const { snapshot, unsaved, content } = this.state;
    const value = isMark(field)
      ? [...snapshot.edits, ...unsaved].findLast((edit) => keyOf(edit) === keyOf({ itemId, field }))?.value
      : content.items.find(({ id }) => id === itemId)?.fields[field];
    return value ?? "";
  }

  private inverseOf(change: Change): Change & { left: string } {
    if (change.field === "added") return { itemId: change.itemId, field: "deleted", value: "1", left: "" };
    return { ...change, value: this.shownFor(change), left: change.value };
  }

  private show(base: Snapshot, saved: Edit[]): void {
    const byAge = [...base.edits, ...saved].sort((a, b) => a.version - b.version);
    const snapshot = { ...base, edits: [...new Map(byAge.map((edit) => [keyOf(edit), edit])).values()] };
    const { unsaved, failure } = this.outbox;
    const content = applyEdits(snapshot.draft, [...snapshot.edits, ...unsaved]);
    // Items that did not change stay the same objects, so their rows are not rendered again.
    this.state = replaceEqualDeep(this.state, { snapshot, content, unsaved, failure, canUndo: this.undos.length > 0 });
    this.keep(unsaved);
    for (const listener of this.listeners) listener();
  }

  /** What is too much for the browser's storage is still in the page, which warns before it closes. */
  private keep(unsaved: Unsaved[]): void {
    for (const kept of [unsaved, unsaved.filter(({ refusal }) => !refusal), []]) {
      try {
        if (kept.length > 0) sessionStorage.setItem(this.storageKey, JSON.stringify(kept));
        else sessionStorage.removeItem(this.storageKey);
        return;
      } catch {}
    }
  }
}
