import { expect, test } from "vitest";
import { carried, item, ledgerOf, newTeam, publishOn, task, taskNamed } from "@/e2e/support/ledger";
import { db } from "@/lib/platform/db";
import { search } from "../search/search";
import { ledgerFor } from "../tasks/ledger";
import { updateTask } from "../tasks/update";
import { erase, listBin, moveToBin, restoreFromBin } from "./bin";

async function twoWeeks(word = "青松") {
  const { lead } = await newTeam();
  const items = [
    task("a", "修复导出超时", "周屹"),
    task("b", `收购${word}科技`, "闻溪"),
    item("decision", "d", { text: `${word}的事先保密` }),
  ];
  const first = await publishOn(lead, "2026-03-03", items, {
    "会议.txt": `林岚：${word}的事先保密\n周屹：好的\n林岚：散会`,
  });
  await updateTask(lead, (await taskNamed(lead, `收购${word}科技`)).id, { state: "blocked" }, `${word}还没答复`);
  const [done] = await carried(lead, "修复导出超时", {}, { outcome: "done" });
  return { lead, first, second: await publishOn(lead, "2026-03-10", [done]) };
}

test("a meeting in the bin is out of the ledger and search, and restoring puts everything back", async () => {
  const { lead, first, second } = await twoWeeks();
  const before = [await ledgerOf(lead), await search(lead, "青松")];
  await moveToBin(lead, second);
  expect(await ledgerOf(lead)).toEqual(["修复导出超时 周屹 pending", "收购青松科技 闻溪 blocked"]);
  await moveToBin(lead, first);
  expect(await ledgerFor(lead.team.id, "", "2026-03-17")).toEqual({ openTasks: [], previous: null });
  expect(await search(lead, "青松")).toMatchObject({ tasks: [], passages: [] });
  await restoreFromBin(lead, second);
  await restoreFromBin(lead, first);
  expect([await ledgerOf(lead), await search(lead, "青松")]).toEqual(before);
});

test("erasing leaves no word of the meeting in any table, and keeps the tasks that later minutes have", async () => {
  const { lead, first, second } = await twoWeeks("白桦");
  const rowsWithTheWord = async () => {
    const tables = await db().$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`;
    const counts = tables.map(({ tablename }) => `SELECT 1 FROM "${tablename}" t WHERE t::text LIKE '%白桦%'`);
    return (await db().$queryRawUnsafe(counts.join(" UNION ALL "))).length;
  };
  await search(lead, "白桦");
  await moveToBin(lead, first);
  await erase((await newTeam()).lead, [first]);
  expect(await rowsWithTheWord()).toBeGreaterThan(0);
  await erase(lead, [first, second]);
  expect(await rowsWithTheWord()).toBe(0);
  expect([await listBin(lead.team.id), await ledgerOf(lead)]).toEqual([[], ["修复导出超时 周屹 done"]]);
});

test("erasing one meeting keeps what another in the bin needs to be restored", async () => {
  const { lead, first, second } = await twoWeeks();
  await moveToBin(lead, first);
  await moveToBin(lead, second);
  await erase(lead, [first]);
  await restoreFromBin(lead, second);
  expect(await ledgerOf(lead)).toEqual(["修复导出超时 周屹 done"]);
});
