import { expect, test } from "vitest";
import { draftOn, edit, item, newTeam, publish, task } from "@/e2e/support/ledger";
import { emptyDraft } from "@/lib/document/draft";
import { withPrivacyFlag } from "@/lib/pipeline/minutes/flags";
import { db } from "@/lib/platform/db";
import { addSources, removeSource } from "../sources/mutations";
import { findTasks } from "../tasks/queries";
import { exportDocument } from "./export";
import { readSnapshot } from "./snapshot";
import { createDocument } from "./store";

const DAY = "2026-03-03";
const report = (name, work) => `# 周报\n姓名：${name}\n## 本周完成\n- ${work}\n## 下周计划\n- 整理接口文档\n`;
const seenBy = async (viewer, id) => JSON.stringify(await readSnapshot(viewer, id));

test("a member gets the published version, with only their own feedback", async () => {
  const { lead, zhou, wen } = await newTeam();
  const id = await draftOn(lead, DAY, [item("feedback", "f", { member: "周屹", text: "联调总是迟到" })]);
  expect(await readSnapshot(zhou, id)).toBeNull();
  await publish(lead, id);
  await edit(id, { itemId: "f", field: "text", value: "还没发布的话" });
  expect(await seenBy(zhou, id)).toContain("联调总是迟到");
  expect(await seenBy(wen, id)).not.toMatch(/联调总是迟到|还没发布的话/);
});

test("a member's own document is closed to other members, even once published", async () => {
  const { zhou, wen } = await newTeam();
  const own = { teamId: zhou.team.id, kind: "personal", day: DAY, authorId: zhou.member.id };
  const { id } = await createDocument(db(), { ...own, draft: emptyDraft("personal", "zh") });
  await db().document.update({ where: { id }, data: { published: 1 } });
  expect((await readSnapshot(zhou, id)).editable).toBe(true);
  expect(await readSnapshot(wen, id)).toBeNull();
});

test("a quote is not shown to someone whose report merely has its file's name", async () => {
  const { lead, zhou, wen } = await newTeam();
  const evidence = [{ source: "周报.md", lines: [3, 3], quote: "和供应商谈崩了" }];
  const files = { "周报.md": report("周屹", "和供应商谈崩了") };
  const id = await publish(lead, await draftOn(lead, DAY, [{ ...task("a", "换供应商", "周屹"), evidence }], files));
  expect(await seenBy(zhou, id)).toContain("谈崩");
  await removeSource(id, "周报.md");
  await addSources(id, [{ name: "周报.md", bytes: Buffer.from(report("闻溪", "编写压测报告")) }]);
  expect(await seenBy(wen, id)).not.toContain("谈崩");
});

test("a health detail is in no share version and no ledger until a person has dealt with it", async () => {
  const { lead } = await newTeam();
  const items = [
    task("a", "修复导出超时", "闻溪", { goal: "周屹住院了，你来接手" }),
    item("decision", "d", { text: "周屹做手术期间不排值班" }),
  ];
  const id = await draftOn(lead, DAY, items.map(withPrivacyFlag));
  const shared = async () => (await exportDocument(lead, id, "md", false)).body;
  expect(await shared()).toContain("修复导出超时");
  expect(await shared()).not.toMatch(/住院|手术/);

  await edit(id, { itemId: "d", field: "reviewed", value: "1" });
  await edit(id, { itemId: "a", field: "goal", value: "周屹住院了，闻溪接手" });
  await expect(publish(lead, id)).rejects.toThrow(/修复导出超时/);
  expect(await findTasks(lead.team.id)).toEqual([]);

  await edit(id, { itemId: "a", field: "goal", value: "闻溪接手" });
  await publish(lead, id);
  expect(await shared()).toMatch(/闻溪接手.*手术/s);
});
