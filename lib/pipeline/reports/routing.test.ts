import { expect, onTestFinished, test } from "vitest";
import { contextWith } from "@/e2e/support/scripted";
import { materialIn, route } from "./routing";

async function routed(request, answer?) {
  const { context, requests, close } = await contextWith(answer);
  onTestFinished(close);
  const result = await route(request, context.model, context.signal);
  const kinds = result.targets?.map(({ kind, weeksAgo }) => kind + "-".repeat(weeksAgo)).join(" ");
  return { kinds, question: result.question, requests };
}

test.each([
  ["帮我写个人周报，小组的先不用", "personal"],
  ["个人周报和简报都写一下", "personal brief"],
  ["不用写个人周报只要小组周报", "group"],
  ["写简报不要小组周报", "brief"],
  ["三个都写，除了简报", "personal group"],
  ["补一份上周的简报", "brief-"],
  ["写简报：这周汇总了小组周报的数据，不再用旧脚本", "brief"],
  ["Write my report and the brief, but not the team report", "personal brief"],
  ["简报要，个人周报先放一放", "brief"],
  ["不是不要简报", undefined],
  ["帮我写周报", undefined],
  ["小组周报先不用", undefined],
  ["今天天气如何", undefined],
])("with no model, “%s” goes to %s", async (request, kinds) => {
  const result = await routed(request);
  expect(result.kinds).toBe(kinds);
  expect(result.question === undefined).toBe(kinds !== undefined);
});

test("the model sees the request word for word, and chooses or asks", async () => {
  const request = "  自己那份和给导师的一段话\n都要，组里的算了 ";
  const { kinds, requests } = await routed(request, () => ({
    run: [{ kind: "personal" }, { kind: "brief", weeksAgo: null }],
  }));
  expect([kinds, requests[0].prompt]).toEqual(["personal brief", request]);
  expect((await routed("周报", () => ({ run: [], question: "哪一份？" }))).question).toEqual(["哪一份？", "哪一份？"]);
});

test.each([
  ["帮我写个人周报，小组的先不用", ""],
  ["写简报：修了告警，读了论文", "修了告警，读了论文"],
  ["这周修了告警，帮我写个简报，简洁一点", "这周修了告警"],
])("“%s” brings the facts “%s”", (request, facts) => {
  expect(materialIn(request)).toBe(facts);
});
