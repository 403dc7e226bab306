import { type JsonMode, PRESETS, type PresetId, type RequestFields } from "./presets";

/** How requests are put to one server. It starts from the preset and gives way to what the server rejects. */
export interface Dialect {
  /** The first is in use. */
  modes: JsonMode[];
  fields: RequestFields;
  capField: "max_tokens" | "max_completion_tokens";
  /** The largest output cap that the server takes. */
  outputLimit: number;
  /** Added to the cap of a model that thinks whatever it is told. */
  thinkingTokens: number;
}

export const dialectOf = (preset: PresetId): Dialect => ({
  modes: PRESETS[preset].modes,
  fields: { ...PRESETS[preset].fields, stream_options: { include_usage: true } },
  capField: preset === "openai" ? "max_completion_tokens" : "max_tokens",
  outputLimit: Number.POSITIVE_INFINITY,
  thinkingTokens: 0,
});

export const capIn = (dialect: Dialect, wanted: number): number =>
  Math.min(wanted + dialect.thinkingTokens, dialect.outputLimit);

const ABOUT_FORMAT = /response.?format|output.?(format|config)|json.?(object|mode)|schema|grammar|structured|guided/i;
const ABOUT_THINKING = /think|reasoning/i;
const SMALLEST_CAP = 1024;

/** The dialect to try after a server's complaint about a request, or null when there is nothing left to give up. */
export function stepDown(dialect: Dialect, complaint: string, cap: number): Dialect | null {
  const { modes, fields, capField } = dialect;
  const kept = Object.entries(fields).filter(
    ([name]) => !complaint.includes(name) && !(ABOUT_THINKING.test(name) && ABOUT_THINKING.test(complaint)),
  );
  if (kept.length < Object.keys(fields).length) return { ...dialect, fields: Object.fromEntries(kept) };
  if (modes.length > 1 && ABOUT_FORMAT.test(complaint)) return { ...dialect, modes: modes.slice(1) };
  if (capField === "max_tokens" && /use .?max_completion_tokens/i.test(complaint)) {
    return { ...dialect, capField: "max_completion_tokens" };
  }
  if (complaint.includes(capField) && cap > SMALLEST_CAP) {
    return { ...dialect, outputLimit: 2 ** Math.ceil(Math.log2(cap) - 1) };
  }
  // The complaint names nothing that we know, so ask in the plainest way.
  if (modes.length > 1) return { ...dialect, modes: ["prompt"] };
  return kept.length > 0 ? { ...dialect, fields: {} } : null;
}
