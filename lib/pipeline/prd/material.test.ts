import { expect, test } from "vitest";
import type { Item } from "@/lib/document/items";
import { inputOf } from "../minutes/input";
import { meetingOf } from "../minutes/meeting";
import { excerptOf, writtenSource } from "./material";

test("an excerpt of a long meeting has the passage, a later word on it, and no feedback", () => {
  const filler = (count: number) =>
    Array.from({ length: count }, (_, at) => `第 ${at} 台机器的磁盘已经巡检完毕，没有异常`);
  const said = [...filler(200), "这个能不能做成自助的", "你上周交得太晚了", ...filler(200), "退款进度先不发短信"];
  const source = writtenSource("周会", null, [{ speaker: null, text: said.join("\n") }]);
  const quote = (line: number) => ({
    source: "周会",
    lines: [line, line] as [number, number],
    quote: said[line - 1] ?? "",
  });
  const feedback: Item = {
    id: "f",
    kind: "feedback",
    chapter: "members",
    fields: {},
    evidence: [quote(202)],
    flags: [],
  };
  const idea = { text: "自己查退款进度", evidence: [{ ...quote(201), quote: "自助" }], minutes: [feedback] };
  const kept = excerptOf(meetingOf(inputOf([source], "2026-05-07")), idea, null).map(({ text }) => text);
  expect(kept.filter((text) => !text.includes("磁盘"))).toEqual(["这个能不能做成自助的", "退款进度先不发短信"]);
  expect(kept.length).toBeLessThan(30);
});
