import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "@/e2e/support/app";
import { type ModelRequest, reply } from "@/e2e/support/model-server";
import { db } from "@/lib/platform/db";
import { type Client, newClient } from "./client";
import { weekFiles } from "./inputs";
import { generate, meetingOf, upload } from "./meetings";
import { spreadOf, timed } from "./timing";

const USERS = 50;
const RUNS = 10;
/** A run lasts far longer than it takes to start them all. */
const RUN_EVERY_MS = 1000;
const SAVE_EVERY_MS = 3000;
const SAVES_TO_A_PAGE = 5;
const LINES_TO_A_FINDING = 12;
const PIECE_MS = 250;

/** A model that makes a task of some lines of any talk, and streams at about 50 tokens a second. */
export function busyModel({ system, prompt }: ModelRequest) {
  const lines = system.includes("Take minutes") ? [...prompt.matchAll(/^(\d+) (.+)/gm)] : [];
  const found = lines
    .filter((_, at) => at % LINES_TO_A_FINDING === 0)
    .map(([, number, words = ""]) => ({ k: "task", s: [Number(number)], t: words.slice(-24) }));
  return reply({ answer: { topics: [], found }, delayMs: 700, pieceMs: PIECE_MS });
}

/** Holds the stream that an open page holds. Gives the way to end it. */
async function watch(client: Client, id: string, onError: (error: unknown) => void) {
  const watchId = `watch-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  let open = true;
  const reopen = () => client.send("watchAction", { id, watchId, revision: -1, draftRevision: -1 });
  async function follow(response: Response): Promise<void> {
    await response.text();
    if (open) await follow(await reopen());
  }
  const followed = follow(await reopen()).catch(onError);
  return async () => {
    open = false;
    await client.call("endWatchAction", watchId);
    await followed;
  };
}

/** Everyone has a meeting open, saves and opens pages, while some also watch minutes being written. */
export async function timeCrowd(app: App): Promise<void> {
  const [teams, files] = [await db().team.findMany({ select: { id: true } }), await weekFiles()];
  const users: { client: Client; id: string }[] = [];
  for (let at = 0; at < USERS; at++) {
    const client = await newClient(app, teams[at % teams.length]?.id ?? "");
    users.push({ client, id: await meetingOf(client, 2 + Math.floor(at / teams.length)) });
  }
  const runs: typeof users = [];
  for (const { client } of users.slice(0, RUNS)) runs.push({ client, id: await upload(client, files) });

  const [errors, saves, pages]: [unknown[], number[], number[]] = [[], [], []];
  const noteError = (error: unknown) => void errors.push(error);
  const watches: (() => Promise<void>)[] = [];
  for (const { client, id } of [...users, ...runs]) watches.push(await watch(client, id, noteError));
  let running = true;
  async function work({ client, id }: (typeof users)[number], at: number) {
    const paths = ["", `/meetings/${id}`, "/tasks"].map((path) => `/t/${client.teamId}${path}`);
    await sleep((at / USERS) * SAVE_EVERY_MS);
    for (let turn = at; running; turn++) {
      const pause = sleep(SAVE_EVERY_MS);
      await timed(() => client.save(id)).then((ms) => saves.push(ms), noteError);
      if (turn % SAVES_TO_A_PAGE === 0)
        await timed(() => client.get(paths[turn % paths.length] ?? "")).then((ms) => pages.push(ms), noteError);
      await pause;
    }
  }
  const working = users.map(work);
  const written = await Promise.all(
    runs.map(async ({ client, id }, at) => {
      await sleep(at * RUN_EVERY_MS);
      return timed(() => generate(client, id).catch(noteError));
    }),
  );
  running = false;
  await Promise.all(working);
  await Promise.all(watches.map((end) => end()));
  console.table({ saves: spreadOf(saves), pages: spreadOf(pages), runs: spreadOf(written) });
  console.log(`${USERS} users, ${RUNS} runs: ${errors.length} errors`, ...errors.slice(0, 3));
}
