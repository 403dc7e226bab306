import { afterEach, beforeEach, expect, test } from "vitest";
import { FEISHU_APP, startBitableServer } from "@/e2e/support/bitable-server";
import { bitable, locate, type Memory } from "./bitable";

let server: Awaited<ReturnType<typeof startBitableServer>>;
let memory: Memory;
beforeEach(async () => {
  server = await startBitableServer(["Key", "Work", "Plan"]);
  memory = { recordId: null, attempt: null, remember: async (attempt) => void Object.assign(memory, { attempt }) };
});
afterEach(() => server.close());

const open = (app = {}) => bitable({ ...locate(server.url, [server.host]), ...FEISHU_APP, ...app });
const keep = (Work, Plan = "") => open().keep({ keyColumn: "Key", cells: { Key: "lan:1", Work, Plan } }, memory);
const count = (step) => server.calls.filter((call) => call === step).length;

test("a record is searched for, then created once, then updated in place", async () => {
  expect(await keep("导出\n对账", "压测")).toBe("rec1");
  expect(server.calls).toEqual(["token", "search", "create"]);
  memory.attempt = null;
  expect(await keep("导出\n对账", "压测")).toBe("rec1");
  expect(count("update")).toBe(0);
  expect(await keep("=SUM(A1) <at id=all>")).toBe("rec1");
  expect([...server.records.values()]).toEqual([{ Key: "lan:1", Work: "=SUM(A1) <at id=all>", Plan: null }]);
});

test("a record on a later page is found, past empty pages", async () => {
  for (let n = 0; n < 7; n++) server.records.set(`old${n}`, { Key: n === 6 ? "lan:1" : `other:${n}`, Work: "旧" });
  server.pageRows = 2;
  expect(await keep("新")).toBe("old6");
  expect([count("search"), count("create")]).toEqual([4, 0]);
});

test.each([
  { status: 429, code: 99991400, reset: 0 },
  { status: 400, code: 99991400, reset: 0 },
  { code: 1254290 },
  { code: 1254291 },
  { status: 400, code: 1254607 },
])("a call that is turned away with $status $code is made again", async (mishap) => {
  server.mishaps.search.push(mishap);
  server.mishaps.create.push(mishap);
  expect(await keep("导出")).toBe("rec1");
  expect([count("search"), count("create"), server.records.size]).toEqual([2, 2, 1]);
});

test("throttling that lasts is a failure that may be tried again", async () => {
  server.mishaps.create = Array(5).fill({ status: 429, code: 99991400, reset: 0 });
  await expect(keep("导出")).rejects.toThrow("limiting");
  expect(memory.attempt).toBeNull();
  expect(await keep("导出")).toBe("rec1");
});

test("an expired token is replaced", async () => {
  const table = open();
  await table.probe(["Key"]);
  server.token = "t-2";
  await table.probe(["Key"]);
  expect(count("token")).toBe(2);
});

test("a write that arrived unanswered is found, not repeated", async () => {
  server.mishaps.create.push("unanswered");
  expect(await keep("导出")).toBe("rec1");
  expect(count("create")).toBe(1);
});

test.each(["lost", { status: 504, code: 1255040 }])(
  "a create whose outcome is unknown is never replayed: %o",
  async (mishap) => {
    server.mishaps.create.push(mishap);
    expect([await keep("导出"), await keep("导出"), await keep("改过的")]).toEqual([null, null, null]);
    expect(count("create")).toBe(1);
  },
);

test("an unknown update is not replayed, but newer words are written", async () => {
  await keep("导出");
  memory.attempt = null;
  server.mishaps.update.push("lost");
  expect([await keep("对账"), await keep("对账"), count("update")]).toEqual([null, null, 1]);
  expect(await keep("压测")).toBe("rec1");
});

test("a search that hides rows makes no second record, and a deleted record is made again", async () => {
  Object.assign(memory, { recordId: await keep("导出"), attempt: null });
  server.hidesRows = true;
  expect(await keep("对账")).toBe("rec1");
  server.records.clear();
  memory.attempt = null;
  expect(await keep("压测")).toBe("rec2");
});

test("a wrong secret and a missing column are named, and the secret is not", async () => {
  server.mishaps.token.push({ code: 10014, msg: `invalid ${FEISHU_APP.appSecret}` });
  await expect(open().probe(["Key"])).rejects.toThrow("credentials and the table's address. (10014 invalid …)");
  await expect(open().probe(["Key", "Notes"])).rejects.toThrow("A column is missing");
});

test("a table's address leads only to Feishu, Lark or a host that the operator allows", () => {
  expect(locate(" https://acme.feishu.cn/base/bas1?table=tbl2&view=v ", [])).toEqual({
    base: "https://open.feishu.cn/open-apis",
    path: "/bitable/v1/apps/bas1/tables/tbl2/records",
  });
  expect(locate("https://acme.sg.larksuite.com/base/bas1?table=tbl2", []).base).toContain("open.larksuite.com");
  for (const address of [
    server.url,
    "https://acme.feishu.cn/wiki/w1?table=tbl2",
    "https://acme.feishu.cn/base/bas1",
    "周报表",
  ])
    expect(() => locate(address, [])).toThrow("whole address");
});
