import { randomBytes } from "node:crypto";
import { startApp } from "@/e2e/support/app";
import { startModelServer } from "@/e2e/support/model-server";
import { saveSettings } from "@/lib/features/engine/model";
import { testOwner } from "@/lib/features/teams/test-team";
import { db } from "@/lib/platform/db";
import { run } from "@/scripts/run";
import { timeBrowser } from "./browser";
import { newClient } from "./client";
import { timeCommands } from "./commands";
import { copyTeam } from "./copies";
import { busyModel, timeCrowd } from "./crowd";
import { publishHistory } from "./history";
import { timeLargeUpload } from "./large-upload";
import { timeRequests } from "./requests";
import { timeStart } from "./start";
import { timed } from "./timing";

const TEAMS = 20;

async function part(title: string, work: () => Promise<void>): Promise<void> {
  console.log(`\n${title}`);
  console.log(`(${Math.round((await timed(work)) / 1000)} s)`);
}

/** The production build, on its embedded Postgres, with five years of history. Times are in milliseconds. */
export async function benchApp(): Promise<void> {
  run("npm", ["run", "--silent", "build"]);
  const secret = { JIYAO_SECRET: randomBytes(32).toString("hex") };
  const [app, model] = [await startApp({ env: secret }), await startModelServer(busyModel)];
  Object.assign(process.env, secret, { DATABASE_URL: app.databaseUrl });
  try {
    const viewer = await testOwner();
    await part("Publishing one team's history", () => publishHistory(viewer));
    await part("Copying it", () => copyTeam(app.databaseUrl, TEAMS - 1));
    const [meetings, tasks, passages] = [db().meeting.count(), db().task.count(), db().passage.count()];
    console.log({ meetings: await meetings, tasks: await tasks, passages: await passages });
    const client = await newClient(app, viewer.team.id);
    await db().user.update({ where: { id: client.userId }, data: { ownsInstance: true } });
    const bystander = await newClient(app, `${viewer.team.id}copy1`);
    await part("Requests", () => timeRequests(client, viewer));
    await part("In Chromium", () => timeBrowser(app, client));
    await part("Another user's saves, during the largest upload", () => timeLargeUpload(client, bystander));
    await saveSettings(model.settings);
    await part("A crowd", () => timeCrowd(app));
    await part("Start and memory", () => timeStart(app, client));
    await part("Commands", timeCommands);
  } finally {
    await Promise.all([app.stop(), model.close()]);
  }
}
