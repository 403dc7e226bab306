import { expect, test } from "vitest";
import { contextWith, fieldsOf, itemsOf, numberOf } from "@/e2e/support/minutes";
import { chatter, codesOf, finding, meeting, modelOf, request, requestsOf, task } from "@/e2e/support/scripted-meeting";
import { rewriteMinutes, writeMinutes } from ".";

test("a rewrite reads only the passages that its instruction finds, and changes only its scope", async () => {
  const revise = (call) => ({
    found: [
      { k: "decision", s: [numberOf(call, "发票")], d: "发票改为电子版" },
      { k: "task", s: [1], t: "范围之外" },
    ],
  });
  const model = await modelOf({ scan: finding({ 证书: task }), revise });
  const input = await meeting([...request, ...chatter(300), "周屹：发票以后都开电子的。", ...chatter(300)]);
  const before = await writeMinutes(input, contextWith(model));
  const rewrite = (engine) =>
    rewriteMinutes(input, before, { chapters: ["decisions"] }, "漏了关于发票的讨论", contextWith(engine));
  const after = await rewrite(model);
  expect(requestsOf("revise")[0].prompt.length).toBeLessThan(600);
  expect(after.items).toEqual([...before.items, expect.objectContaining({ fields: { text: "发票改为电子版" } })]);
  expect(fieldsOf(await rewrite(null), "decision")).toEqual([{ text: "发票以后都开电子的。" }]);
});

test("a rewrite corrects an item in place, and a failed one changes nothing", async () => {
  const answers = [{ found: [{ id: 1, k: "task", t: "证书轮换" }] }, "-", "-"];
  const model = await modelOf({ scan: finding({ 证书: task }), revise: () => answers.shift() });
  const input = await meeting([...chatter(4), ...request]);
  const before = await writeMinutes(input, contextWith(model));
  const [item] = itemsOf(before, "task");
  const rewrite = () => rewriteMinutes(input, before, { chapters: ["tasks"], itemId: item.id }, "", contextWith(model));
  expect(itemsOf(await rewrite(), "task")).toEqual([{ ...item, fields: { ...item.fields, title: "证书轮换" } }]);
  expect(await rewrite()).toMatchObject({ items: before.items, chapters: { tasks: { state: "failed" } } });
});

test("what a rewrite changes is checked, and nothing else again", async () => {
  const model = await modelOf({
    scan: finding({ 证书: task }),
    revise: (call) => ({ found: [{ k: "decision", s: [numberOf(call, "发票")], d: "发票改为电子版" }] }),
    check: ({ prompt }) => ({ wrong: prompt.includes("电子版") ? [{ id: 1, why: "negated" }] : [] }),
  });
  const input = await meeting([...request, ...chatter(4), "周屹：发票不改电子的。"]);
  const before = await writeMinutes(input, contextWith(model));
  const after = await rewriteMinutes(input, before, { chapters: ["decisions"] }, "发票", contextWith(model));
  expect(requestsOf("check").at(-1).prompt).not.toContain("证书");
  expect(after.items.map(codesOf)).toEqual([[], [], ["unsupported"]]);
  expect(after.check).toEqual({ state: "done" });
});

test("when a rewrite's check fails, only what it changed is marked", async () => {
  const model = await modelOf({
    scan: finding({ 证书: task }),
    revise: (call) => ({ found: [{ k: "decision", s: [numberOf(call, "发票")], d: "发票改为电子版" }] }),
    check: ({ prompt }) => (prompt.includes("电子版") ? "-" : {}),
  });
  const input = await meeting([...request, ...chatter(4), "周屹：发票改成电子的。"]);
  const before = await writeMinutes(input, contextWith(model));
  const after = await rewriteMinutes(input, before, { chapters: ["decisions"] }, "发票", contextWith(model));
  expect([after.check, after.items.map(codesOf)]).toEqual([{ state: "done" }, [[], [], ["unsupported"]]]);
});
