import { expect, test } from "@playwright/test";
import { type App, startApp } from "./support/app";
import { DAY, fillTeam, PASSWORD, rowsUnder, untilIdle } from "./support/busy-team";
import { type Action, allActions, allRoutes, type Caller, callerOf } from "./support/calls";
import { inputsWith, shapeOf, type Target } from "./support/inputs";
import { reply, startModelServer } from "./support/model-server";
import { sql } from "./support/sql";

let app: App;
let model: Awaited<ReturnType<typeof startModelServer>>;
let owner: Caller;
let outsider: Caller;
let victim: Awaited<ReturnType<typeof fillTeam>>;
/** The outsider's team. */
let own: typeof victim;

const [OPEN, HIDDEN] = ["fortheteam", "foreditors"];
const EXPORTS = ["md", "json", "docx", "xlsx"].map((format) => `?full&format=${format}`);
/** These come last, so that the outsider's own rows last through the walk. */
const DESTROYS = /remove|erase|Bin|delete|leave/;

test.beforeAll(async () => {
  [app, model] = await Promise.all([startApp(), startModelServer(() => reply({ status: 401 }))]);
  [owner, outsider] = [callerOf(app), callerOf(app)];
  const join = (caller: Caller, link: string, email: string) =>
    caller.call("joinAction", { token: link.split("/").at(-1), name: "林岚", email, password: PASSWORD });
  const lobby = await join(owner, app.setupLink, "lan@example.com");
  await join(outsider, await owner.call("inviteAction", lobby, { role: "member", memberId: null }), "fang@example.com");
  const newTeam = (caller: Caller, name: string) =>
    caller.call("createTeamAction", { name, timeZone: "UTC", language: "zh", meetingWeekday: 2 });
  victim = await fillTeam(app, owner, await newTeam(owner, OPEN), { open: OPEN, hidden: HIDDEN });
  own = await fillTeam(app, outsider, await newTeam(outsider, "别的组"), { open: "ours", hidden: "private" });
  await owner.call("saveModelAction", { ...model.settings, apiKey: HIDDEN });
});

test.afterAll(() => Promise.all([app.stop(), model.close()]));

const printed = (rows: object[]) => rows.map((row) => JSON.stringify(row));
const without = (rows: string[], others: string[]) => rows.filter((row) => !others.includes(row));

/** The victim's team, its owner's account and the instance's model. */
const victimRows = async () =>
  printed([
    ...(await rowsUnder(app, victim.team)),
    ...(await sql(app.databaseUrl, `SELECT * FROM "User" WHERE id = $1`, [victim.userId])),
    ...(await sql(app.databaseUrl, `SELECT * FROM "Setting" WHERE key = 'model'`)),
  ]);

/** Every document of the victim's, and one row of each other table. */
async function victimTargets(): Promise<Target[]> {
  const rows = (await rowsUnder(app, victim.team)).filter(({ row }) => typeof row.id === "string");
  const isWanted = ({ table, row }, at: number) =>
    table === "Member"
      ? row.id === victim.line
      : table === "Document" || row.id === victim.task || table !== rows[at - 1]?.table;
  return rows.filter(isWanted).map(({ row: { id, revision } }) => ({ id, other: id, userId: victim.userId, revision }));
}

async function* pagesFor(caller: Caller, team: string, targets: Target[]) {
  for (const route of allRoutes()) {
    const pattern = route.replace("[team]", team).replace("[day]", DAY);
    for (const path of new Set(targets.map(({ id }) => pattern.replace(/\[.+?\]/g, String(id)))))
      for (const query of route.endsWith("/export") ? EXPORTS : [""]) {
        const { status, text } = await caller.get(path + query);
        expect.soft(status, route).toBeLessThan(500);
        yield [route + query, text];
      }
  }
}

const shapes = new Map<Action, Awaited<ReturnType<typeof shapeOf>>>();

async function* callsFor(caller: Caller, team: string, targets: Target[], actions: Action[]) {
  for (const action of actions) {
    const shape = shapes.get(action) ?? (await shapeOf(action, model.settings, outsider, own.team));
    shapes.set(action, shape);
    for (const target of shape.takesRow ? targets : targets.slice(0, 1)) {
      // A wrong revision would have a change refused anyway, and the right one would keep a watch silent.
      const revision = action.name === "watchAction" ? 0 : target.revision;
      const input = inputsWith(model.settings, { ...target, revision })[shape.at];
      yield [action.name, (await caller.send(action, shape.takesTeam ? [team, input] : [input])).text];
    }
  }
}

/** The pages and actions whose answers held the forbidden words. */
async function leaksTo(caller: Caller, team: string, forbidden: RegExp, targets: Target[], actions: Action[]) {
  const leaks = new Set<string>();
  for (const answers of [pagesFor(caller, team, targets), callsFor(caller, team, targets, actions)])
    for await (const [asked, answer] of answers) if (forbidden.test(answer)) leaks.add(asked);
  await untilIdle(app);
  return [...leaks];
}

test("a stranger, another team's owner and a plain member get and change nothing private", async () => {
  test.setTimeout(600_000);
  // A leak would show: the same requests give the owner what is hidden. The search also builds the team's index.
  const draftInWord = `/t/${victim.team}/documents/${victim.draft}/export?full&format=docx`;
  expect((await owner.get(draftInWord)).text).toContain(HIDDEN);
  expect(JSON.stringify(await owner.call("searchAction", victim.team, { query: "迁移" }))).toContain(HIDDEN);
  expect((await victim.member.get(`/t/${victim.team}/meetings/${victim.published}`)).text).toContain(OPEN);

  const [before, targets] = [await victimRows(), await victimTargets()];
  const actions = allActions().sort((a, b) => Number(DESTROYS.test(a.name)) - Number(DESTROYS.test(b.name)));
  const mixed = [own.task, own.draft].flatMap((id) =>
    [victim.task, victim.line].map((other) => ({ id, other, userId: own.userId })),
  );
  const anything = new RegExp(`${OPEN}|${HIDDEN}`);
  const fromOwnTeam = await leaksTo(outsider, own.team, anything, [...targets, ...mixed], actions);
  expect.soft(fromOwnTeam, "an outsider, in their own team").toEqual([]);
  expect.soft(await leaksTo(outsider, victim.team, anything, targets, actions), "an outsider").toEqual([]);
  expect.soft(await leaksTo(callerOf(app), victim.team, anything, targets, actions), "a stranger").toEqual([]);
  expect.soft(without(await victimRows(), before), "rows that outsiders wrote").toEqual([]);

  const staying = actions.filter(({ name }) => name !== "leaveTeamAction");
  expect.soft(await leaksTo(victim.member, victim.team, new RegExp(HIDDEN), targets, staying), "a member").toEqual([]);
  // A member may add rows of their own, such as notes and reports.
  const [after, theirs] = [await victimRows(), printed(await rowsUnder(app, victim.memberLine))];
  expect.soft(without(after, [...before, ...theirs]), "rows that the member wrote").toEqual([]);
  expect.soft(without(before, after), "rows that were changed or erased").toEqual([]);
  expect.soft(theirs.join()).not.toContain(HIDDEN);
  expect.soft(model.requests.map(({ prompt }) => prompt).join()).not.toContain(HIDDEN);
  expect(app.output()).not.toMatch(anything);
});
