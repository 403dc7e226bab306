import { expect, test } from "vitest";
import { contextWith, fieldsOf, numberOf } from "@/e2e/support/minutes";
import { chatter, finding, meeting, modelOf, requestsOf } from "@/e2e/support/scripted-meeting";
import { writeMinutes } from ".";

const lines = ["林岚：年会场地没定，酒店太贵，食堂又太小。", ...chatter(200), "周屹：场地先排除酒店。"];
const scan = (call) => ({
  gist: call.prompt.includes("排除") ? "排除了酒店" : "讨论年会场地",
  ...finding({
    太贵: { k: "problem", t: "年会场地", d: "酒店太贵，食堂太小", f: ["租酒店", "用食堂"] },
    排除: { k: "decision", d: "场地不选酒店" },
  })(call),
});

test("options that were only raised are not listed as solutions", async () => {
  const problems = (call) => ({
    edit: [{ id: numberOf(call, "太贵"), d: "酒店已排除，食堂太小", by: [numberOf(call, "不选")] }],
  });
  const draft = await writeMinutes(await meeting(lines), contextWith(await modelOf({ scan, problems })));
  expect(fieldsOf(draft, "problem")).toEqual([
    {
      title: "年会场地",
      description: "酒店已排除，食堂太小",
      solutions: "会上提到的做法：租酒店；用食堂\n场地不选酒店",
    },
  ]);
});

test("a discussion's problems are weighed against the course of the whole meeting", async () => {
  await writeMinutes(await meeting(lines), contextWith(await modelOf({ scan })));
  expect(requestsOf("problems")[0].prompt).toMatch(
    /^# 讨论年会场地\n1 problem 年会场地.*\n(# .*\n)*# 排除了酒店\n2 decision 场地不选酒店$/,
  );
});
