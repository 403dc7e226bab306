import { expect, test } from "vitest";
import { contextWith, fieldsOf } from "@/e2e/support/minutes";
import { finding, meeting, modelOf } from "@/e2e/support/scripted-meeting";
import { writeMinutes } from ".";

const weCom = (first, second) =>
  `周屹 ${first} 09:31:10\n明天把证书换掉\n\n周屹 ${second} 09:40:00\n明天把账单导出来\n\n林岚 ${second} 09:41:00\n好`;
const slack = (first, second) =>
  `${first}\n\n周屹\n  9:02 AM\n明天把证书换掉\n\n${second}\n\n周屹\n  9:04 AM\n明天把账单导出来\n\n林岚\n  9:05 AM\n好`;

test.each([
  [weCom("3/5", "3/9"), ["2026-03-06", "2026-03-10"]],
  [weCom("12-31", "03-11"), ["2026-01-01", "2026-03-12"]],
  [weCom("星期五", "昨天"), ["2026-03-07", "2026-03-10"]],
  [slack("Thursday, March 5th", "Yesterday"), ["2026-03-06", "2026-03-10"]],
])("in a chat that shows no year, tomorrow follows the message's own day: %j", async (text, days) => {
  const due = (t) => ({ [t]: { k: "task", t, w: "明天" } });
  const model = await modelOf({ scan: finding({ ...due("证书"), ...due("账单") }) });
  const draft = await writeMinutes(await meeting([text]), contextWith(model));
  expect(fieldsOf(draft, "task").map(({ due }) => due)).toEqual(days);
});
