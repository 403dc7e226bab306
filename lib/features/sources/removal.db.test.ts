import { expect, test } from "vitest";
import { draftOn, edit, item, newTeam, publish, task } from "@/e2e/support/ledger";
import { addition } from "@/lib/document/edits";
import { db } from "@/lib/platform/db";
import { changeDocument, contentOf, readDocument, writeDraft } from "../documents/store";
import { restoreVersion } from "../documents/versions";
import { JOBS } from "../jobs";
import { createMeeting, generateMinutes } from "../meetings/mutations";
import { removeSource } from "./mutations";

const FILES = {
  "群聊.txt": "林岚：供应商那边谈崩了\n周屹：我来换一家\n",
  "周会.txt": "林岚：周五前定下来\n周屹：好\n",
};
const quote = (source, words) => ({ source, lines: [1, 1], quote: words });
const [GONE, KEPT] = [quote("群聊.txt", "供应商那边谈崩了"), quote("周会.txt", "周五前定下来")];
const LAST_WEEK = quote("群聊.txt", "上周同名文件里的话");

const rowsOf = async (id) =>
  contentOf(await readDocument(id))
    .items.filter(({ kind }) => kind === "task" || kind === "decision")
    .map(({ fields, evidence }) => [fields.title ?? fields.text, evidence]);

test("a removed source's quotes leave edited and added rows, versions and the ledger, and no others do", async () => {
  const { lead } = await newTeam();
  const id = await draftOn(
    lead,
    "2026-03-03",
    [{ ...task("a", "换供应商", "周屹"), evidence: [GONE, KEPT, LAST_WEEK] }],
    FILES,
  );
  const added = addition(item("decision", "", { text: "不再续约" }, { evidence: [GONE] }));
  await edit(id, { itemId: "a", field: "title", value: "换一家供应商" }, added);
  await publish(lead, id);
  await removeSource(id, "群聊.txt");
  const rows = [
    ["换一家供应商", [KEPT, LAST_WEEK]],
    ["不再续约", []],
  ];
  expect(await rowsOf(id)).toEqual(rows);
  expect((await db().taskEvent.findFirst({ where: { documentId: id } })).evidence).toEqual([KEPT, LAST_WEEK]);
  await restoreVersion(id, 1, "林岚");
  expect(await rowsOf(id)).toEqual(rows);
});

test("a run leaves no quote of a source that is no longer there", async () => {
  const { lead } = await newTeam();
  const { id } = await createMeeting(lead.team, [{ name: "周会.txt", bytes: Buffer.from(FILES["周会.txt"]) }]);
  const items = [{ ...task("a", "换供应商", "周屹"), evidence: [GONE, KEPT] }];
  await changeDocument(id, (document) => writeDraft(document, { ...document.draft, items }));
  await edit(id, { itemId: "a", field: "title", value: "换一家供应商" });
  await generateMinutes(lead.team, id, "林岚");
  await JOBS[0].run({ runId: (await db().run.findFirst({ where: { documentId: id } })).id });
  expect(await rowsOf(id)).toContainEqual(["换一家供应商", [KEPT]]);
});
