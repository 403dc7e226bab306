// Writes minutes for labelled folders and scores them.
//
//   npm run eval -- [FOLDER...] [--answers DIR] [--require 'tasks>=0.9,traps<=0'] [--saved DIR] [--verbose]
//
// Without folders it takes samples/weeks. The engine is the JIYAO_MODEL_* endpoint if one is set, else the built-in
// rules; --answers replays recorded answers instead, and --saved scores DIR/<folder name>.json without running.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { toJson } from "@/lib/document/export/json";
import { connect } from "@/lib/model/connect";
import { settingsFromEnv } from "@/lib/model/settings";
import { writeMinutes } from "@/lib/pipeline/minutes";
import { figuresOf, type Mark, type Minutes, marksFor } from "./score";
import { failureIn, replaying, weekInput } from "./weeks";

const WEEKS = "samples/weeks";

const text = { type: "string" } as const;
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { answers: text, require: text, saved: text, verbose: { type: "boolean" } },
});
const folders = positionals.length > 0 ? positionals : readdirSync(WEEKS).map((name) => join(WEEKS, name));
const relay = flags.answers ? await replaying(flags.answers) : null;
const settings = settingsFromEnv(process.env);
const model = relay?.model ?? (settings && connect(settings));

async function minutesOf(folder: string): Promise<Minutes> {
  if (flags.saved) return JSON.parse(readFileSync(join(flags.saved, `${basename(folder)}.json`), "utf8"));
  const draft = await writeMinutes(await weekInput(folder), { model, signal: new AbortController().signal, show() {} });
  const failure = failureIn(draft);
  if (failure) throw new Error(`${basename(folder)}: ${failure}`);
  return toJson(draft);
}

const marks: Mark[] = [];
for (const folder of folders) {
  const own = marksFor(await minutesOf(folder), folder);
  for (const { figure, note } of own) if (flags.verbose && note) console.log(`${basename(folder)} ${figure}: ${note}`);
  marks.push(...own);
}
await relay?.close();

const figures = figuresOf(marks);
const short = (flags.require?.split(",") ?? []).filter((rule) => {
  const [name = "", sign, bound] = rule.split(/([<>]=)/);
  const figure = figures[name] ?? Number.NaN;
  return !(sign === ">=" ? figure >= Number(bound) : figure <= Number(bound));
});
const line = Object.entries(figures).map(([name, value]) => `${name} ${Number(value.toFixed(2))}`);
console.log(line.join(", ") + (short.length > 0 ? `; short of ${short.join(" ")}` : ""));
process.exitCode = short.length > 0 ? 1 : 0;
