import { stageOf } from "./minutes";
import type { ModelRequest } from "./model-server";

/** A line of talk that holds `cue`, and what a scan finds in it. */
export type Note = [cue: string, found: object];

/** A scripted model for any talk: its scans find the notes whose cues they hold, and it changes nothing afterwards. */
export const noteTaker =
  (notes: Note[]) =>
  (request: ModelRequest): object => {
    if (stageOf(request) === "prose") return { found: [] };
    if (stageOf(request) !== "scan") return {};
    const lines = request.prompt.slice(request.prompt.lastIndexOf("\n--\n")).split("\n");
    const found = notes.flatMap(([cue, finding]) => {
      const line = lines.find((text) => /^\d+ /.test(text) && text.includes(cue));
      return line ? { s: [Number.parseInt(line, 10)], ...finding } : [];
    });
    return { topics: ["工作安排"], found };
  };

/** A promise that a test resolves, to hold an answer back until the page has been looked at. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
