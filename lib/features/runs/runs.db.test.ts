import { expect, test, vi } from "vitest";
import { z } from "zod";
import { edit, newTeam, task } from "@/e2e/support/ledger";
import { emptyDraft } from "@/lib/document/draft";
import { Refusal } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import { changeDocument, contentOf, createDocument, readDocument } from "../documents/store";
import { runJob } from "./job";
import { cancelRun, startRun } from "./mutations";

const EXPORT = task("a", "修复导出超时", "周屹");
const draftOf = (state, ...items) => ({ ...emptyDraft("discussion", "zh"), chapters: { tasks: { state } }, items });

async function newDocument() {
  const teamId = (await newTeam()).lead.team.id;
  const draft = emptyDraft("discussion", "zh");
  return (await createDocument(db(), { teamId, kind: "minutes", day: "2026-03-03", draft })).id;
}

/** Starts a run, and gives the means to do its job as a worker would. */
async function start(id, workflow) {
  await changeDocument(id, (document) => startRun(document, { workflow: "test", input: {}, editor: "林岚" }));
  const { id: runId } = await db().run.findFirst({ where: { documentId: id, state: "running" } });
  return {
    work: () => runJob([{ name: "test", input: z.object({}), ...workflow }]).run({ runId }),
    state: async () => (await db().run.findUnique({ where: { id: runId } })).state,
  };
}

const fieldsOf = async (id) => contentOf(await readDocument(id)).items.map(({ fields }) => fields);

test("a document has one run at a time, and a job done twice delivers once", async () => {
  const id = await newDocument();
  const ended = vi.fn();
  const run = await start(id, { write: async () => draftOf("done", EXPORT), ended });
  await expect(start(id, {})).rejects.toThrow(Refusal);
  await Promise.all([run.work(), run.work()]);
  await run.work();
  expect([await run.state(), await fieldsOf(id), ended.mock.calls.length]).toEqual(["done", [EXPORT.fields], 1]);
});

test("a document whose run was cancelled before any item can be written again", async () => {
  const id = await newDocument();
  const write = async () => draftOf("done", EXPORT);
  const first = await start(id, { write });
  await cancelRun(id);
  await first.work();
  expect([await first.state(), await fieldsOf(id)]).toEqual(["cancelled", []]);
  await (await start(id, { write })).work();
  expect(await fieldsOf(id)).toEqual([EXPORT.fields]);
});

test("text that Postgres can't hold is stored without it", async () => {
  const id = await newDocument();
  const run = await start(id, { write: async () => draftOf("done", task("a", "导\0出😀\ud83d", "周屹")) });
  await run.work();
  expect([await run.state(), (await fieldsOf(id))[0].title]).toEqual(["done", "导出😀"]);
});

test.each([
  ["a query that can never succeed", { write: () => db().team.findUniqueOrThrow({ where: { id: "none" } }) }],
  ["input of an earlier release", { input: z.object({ since: z.string() }) }],
  ["a workflow that is gone", { name: "other" }],
  ["a draft that can't be stored", { write: async (_, __, { show }) => show(draftOf("done", null)) }],
])("a run does not stay running after %s", async (_, workflow) => {
  const run = await start(await newDocument(), workflow);
  await run.work();
  expect(await run.state()).toBe("failed");
});

test("a run that fails keeps the chapters it finished", async () => {
  const id = await newDocument();
  const write = async (_, __, { show }) => {
    show(draftOf("done", EXPORT));
    throw new Refusal("坏了", "Broken");
  };
  await (await start(id, { write })).work();
  expect(await fieldsOf(id)).toEqual([EXPORT.fields]);
});

test.each(["cancelled", "done"])("an edit to a row that then turns provisional outlasts a %s run", async (end) => {
  const id = await newDocument();
  const stored = (expected) => vi.waitFor(async () => expect((await readDocument(id)).draft).toEqual(expected), 10_000);
  const write = async (_, __, { show }) => {
    for (const item of [EXPORT, { ...EXPORT, provisional: true }]) {
      show(draftOf("writing", item));
      await stored(draftOf("writing", item));
      if (!item.provisional) await edit(id, { itemId: "a", field: "owners", value: "闻溪" });
    }
    if (end === "cancelled") await cancelRun(id);
    return draftOf("done");
  };
  await (await start(id, { write })).work();
  const { items } = contentOf(await readDocument(id));
  expect(items.map(({ fields, provisional }) => [fields.owners, provisional])).toEqual([["闻溪", undefined]]);
});
