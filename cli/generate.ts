import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Draft, overruledPhrase } from "@/lib/document/draft";
import { fileNameOf } from "@/lib/document/export/file-name";
import { toJson } from "@/lib/document/export/json";
import { toMarkdown } from "@/lib/document/export/markdown";
import { TEMPLATES } from "@/lib/document/templates";
import { dayIn, isDay } from "@/lib/language/days";
import { settingsFromEnv } from "@/lib/model/settings";
import type { Model } from "@/lib/model/types";
import { writeMinutes } from "@/lib/pipeline/minutes";
import { inputOf } from "@/lib/pipeline/minutes/input";
import { distinctName, readSources } from "@/lib/sources/read";
import { filesAt } from "./files";
import { t, WrongUsage } from "./words";

function optionsOf(args: string[]) {
  const { values, positionals: paths } = parseArgs({
    args,
    allowPositionals: true,
    options: { out: { type: "string", default: "." }, json: { type: "boolean" }, date: { type: "string" } },
  });
  if (paths.length === 0) throw new WrongUsage("请给出文件或文件夹。", "Give a file or a folder.");
  if (values.date !== undefined && !isDay(values.date)) {
    throw new WrongUsage("--date 须是 YYYY-MM-DD 格式的日期。", "--date takes a day as YYYY-MM-DD.");
  }
  return { ...values, paths };
}

/** The AI SDK takes longer to load than the built-in rules take to run. */
async function modelFromEnv(): Promise<Model | null> {
  const settings = settingsFromEnv(process.env);
  return settings && (await import("@/lib/model/connect")).connect(settings);
}

function progressPrinter(): (draft: Draft, chunks?: { read: number; total: number }) => void {
  let printed = 0;
  return ({ engine }, { read, total } = { read: 0, total: 0 }) => {
    if (!engine || read === printed) return;
    printed = read;
    console.error(t(`已读 ${read}/${total} 段`, `Read ${read} of ${total} passages`));
  };
}

function failuresOf({ template, coverage, chapters }: Draft): string[] {
  const gaps = (coverage?.gaps ?? []).map(({ source, lines: [from, to], cause }) =>
    t(
      `${source} 第 ${from}–${to} 行未能读取：${cause[0]}`,
      `${source}, lines ${from}–${to} were not read: ${cause[1]}`,
    ),
  );
  const failed = TEMPLATES[template].flatMap(({ id, heading }) => {
    const chapter = chapters[id];
    if (chapter?.state !== "failed") return [];
    return t(`“${heading[0]}”未能生成：${chapter.cause[0]}`, `"${heading[1]}" failed: ${chapter.cause[1]}`);
  });
  return [...gaps, ...failed];
}

/** People edit the file, so an earlier one of the same name is never written over. */
async function saved(draft: Draft, folder: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  const path = join(folder, distinctName(fileNameOf(draft, "md"), new Set(await readdir(folder))));
  await writeFile(path, toMarkdown(draft), { flag: "wx" });
  return path;
}

/** Writes the minutes for files and folders. Returns the exit status. */
export async function generate(args: string[]): Promise<number> {
  const { paths, out, json, date = null } = optionsOf(args);
  const model = await modelFromEnv();
  const readings = await readSources(await filesAt(paths));
  const sources = readings.flatMap((reading) => ("source" in reading ? reading.source : []));
  for (const reading of readings)
    if ("refusal" in reading) console.error(`${reading.file.name}: ${t(...reading.refusal)}`);
  for (const { name, warning } of sources) if (warning) console.error(`${name}: ${t(...warning)}`);

  console.error(
    model
      ? t(`模型：${model.name}`, `Model: ${model.name}`)
      : t("未设置模型，使用内置规则", "No model is set, so the built-in rules run"),
  );
  const today = dayIn(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const context = { model, signal: new AbortController().signal, show: progressPrinter() };
  const draft = await writeMinutes({ ...inputOf(sources, today), date }, context);

  const failures = failuresOf(draft);
  for (const failure of failures) console.error(failure);
  if (draft.overruled) console.error(t(...overruledPhrase(draft.overruled)));
  if (draft.check?.state === "failed")
    console.error(t(`未能复核：${draft.check.cause[0]}`, `Not checked: ${draft.check.cause[1]}`));
  console.log(json ? JSON.stringify(toJson(draft), null, 2) : await saved(draft, out));
  return failures.length > 0 || sources.length < readings.length ? 1 : 0;
}
