import { type Day, dayIn } from "@/lib/language/days";
import { isRefusal, type Phrase, Refusal } from "@/lib/language/phrase";
import { isScreenshot, readScreenshot, SCREENSHOT_FOLDER } from "@/lib/pipeline/reports/group/screenshots";
import { SUBMITTED_FOLDER } from "@/lib/pipeline/reports/submission";
import { db } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { sha256 } from "@/lib/platform/secrets";
import { formatOf } from "@/lib/sources/containers/format";
import { LIMITS, pastLimit } from "@/lib/sources/limits";
import { readSource } from "@/lib/sources/read";
import { withDays } from "@/lib/sources/turns";
import type { InputFile, Source } from "@/lib/sources/types";
import { changeDocument } from "../documents/store";
import { currentModel } from "../engine/model";
import { type Refused, readFiles, replaceSources } from "../sources/mutations";

const MOST_SCREENSHOTS = 12;

/** What a person says of the chat that they add. */
export interface ChatFacts {
  /** The title that screenshots must show. */
  group: string;
  /** When screenshots were taken, and the day of any copied message that shows none. */
  day: Day | null;
}

/** Adding a chat again, now with its day, replaces it. */
const keep = (id: string, file: InputFile, source: Source) =>
  changeDocument(id, (document) => replaceSources(document, { hash: sha256(file.bytes) }, [{ file, source }]));

const refusedBy =
  (name: string) =>
  (error: unknown): Refused[] => {
    if (!isRefusal(error)) throw error;
    return [{ name, cause: error.phrase }];
  };

async function addChat(
  team: Team,
  id: string,
  file: InputFile,
  recognised: Source,
  day: Day | null,
): Promise<Refused[]> {
  // A chat full of reports is easily taken for one report.
  const source = recognised.kind === "chat" ? recognised : await readSource(file, { kind: "chat" });
  if (!("turns" in source) || !source.turns.some(({ speaker }) => speaker))
    throw new Refusal(
      "看不出每条消息是谁发的。请连同发送人一起复制或导出。",
      "The messages show no senders. Copy or export them with their senders.",
    );
  const { turns } = withDays(source, day ?? dayIn(team.timeZone));
  return keep(id, file, { ...source, turns: turns.map((turn) => ({ ...turn, day: turn.day ?? day })) });
}

/** A picture's own name may be anything, so its source is named by its content. */
const nameOf = ({ bytes }: InputFile) => `${SCREENSHOT_FOLDER}${sha256(bytes).slice(0, 8)}.txt`;

/** Pictures are read in memory and never stored. Only the text of one whose title matches is kept, and is not read twice. */
async function addScreenshots(team: Team, id: string, pictures: InputFile[], { group, day }: ChatFacts) {
  const refuseAll = (...cause: Phrase) => [{ name: "", cause }];
  const model = await currentModel();
  if (!model?.vision)
    return refuseAll(
      "没有可以看图的模型，读不了截图。请在微信里多选消息、复制，再到“粘贴文字”里粘贴。",
      "No model that can see pictures is set, so screenshots can't be read. Copy the messages and use “Paste text”.",
    );
  if (!group)
    return refuseAll(
      "请先填写群名，用来核对截图。",
      "Enter the group's name first: each screenshot is checked against it.",
    );
  const held = (await db().source.findMany({ where: { documentId: id }, select: { name: true } })).filter(isScreenshot);
  const fresh = [...new Map(pictures.map((picture) => [nameOf(picture), picture]))].filter(
    ([name]) => !held.some((one) => one.name === name),
  );
  if (held.length + fresh.length > MOST_SCREENSHOTS)
    return refuseAll(
      `一份小组周报最多 ${MOST_SCREENSHOTS} 张截图。更多的消息请粘贴或导出。`,
      `A group report takes at most ${MOST_SCREENSHOTS} screenshots. Paste or export the rest.`,
    );
  await db().report.update({ where: { id }, data: { groupName: group }, select: { id: true } });
  const add = async (name: string, { bytes }: InputFile) => {
    if (bytes.length > LIMITS.fileBytes) throw pastLimit("fileBytes");
    const source = await readScreenshot({ name, bytes }, { group, takenOn: day ?? dayIn(team.timeZone) }, model);
    return keep(id, { name, bytes: Buffer.from(source.text) }, source);
  };
  return (await Promise.all(fresh.map(([name, picture]) => add(name, picture).catch(refusedBy(picture.name))))).flat();
}

/** Adds pasted or exported chats and screenshots to a group report, and gives what was refused. */
export async function addChats(team: Team, id: string, files: InputFile[], facts: ChatFacts): Promise<Refused[]> {
  const pictures = files.filter((file) => formatOf(file) === "image");
  // No upload may pass for a submitted report or a screenshot.
  const texts = files
    .filter((file) => !pictures.includes(file))
    .map((file) => ({ ...file, name: file.name.split("/").at(-1) ?? "" }));
  const { read, refused } = await readFiles(texts);
  for (const { file, source } of read)
    refused.push(...(await addChat(team, id, file, source, facts.day).catch(refusedBy(file.name))));
  return [...refused, ...(pictures.length > 0 ? await addScreenshots(team, id, pictures, facts) : [])];
}

/** The chats that a group report holds, and the group's name as it was last given. */
export async function chatsOf(teamId: string, id: string) {
  const [sources, named] = await Promise.all([
    db().source.findMany({
      where: { documentId: id, NOT: { name: { startsWith: SUBMITTED_FOLDER } } },
      select: { name: true },
      orderBy: { name: "asc" },
    }),
    db().report.findFirst({
      where: { document: { teamId }, groupName: { not: "" } },
      orderBy: { lastDay: "desc" },
      select: { groupName: true },
    }),
  ]);
  return {
    names: sources.map(({ name }) => name),
    group: named?.groupName ?? "",
    vision: Boolean((await currentModel())?.vision),
  };
}
