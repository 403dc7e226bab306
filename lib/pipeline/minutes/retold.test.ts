import { expect, test } from "vitest";
import { briefly, retold } from "./retold";

test.each([
  ["进行中，约一半；缓存命中率偏低，详见下文；告警已接好", "约一半；缓存命中率偏低；告警已接好"],
  ["磁盘只剩 5%（见问题 2）", "磁盘只剩 5%"],
  ["扩容或者归档都可以，希望会上讨论一下。", "扩容或者归档都可以。"],
  ["Blocked: the vendor is late, see below.", "the vendor is late."],
  ["已完成（周三）", "周三"],
])("a report's %j is retold without what points into the report", (text, told) => {
  expect(retold(text)).toBe(told);
});

test.each(["步骤如下：备份、切换", "未见异常，见效很快", "两个方案，想在会上确认预算", "已完成三分之一"])(
  "%j stays whole",
  (text) => expect(retold(text)).toBe(text),
);

const cause = "原因是凌晨的批处理和备份撞在一起，连接池被占满，请求全部在排队";
test.each([
  ["zh", "已完成，周三上线\n回滚演练过", "对账：周三上线；回滚演练过"],
  [
    "zh",
    `夜里超时。${cause}。错开以后观察了整整一周，夜里再也没有出现过超时。`,
    "对账：夜里超时……错开以后观察了整整一周，夜里再也没有出现过超时。",
  ],
  ["en", `It timed out. ${"The pool ran dry ".repeat(11)}at night. Fixed since.`, "对账: It timed out … Fixed since."],
  ["zh", "", "对账"],
])("a member's block keeps how the work ended: %s %j", (language, detail, text) => {
  expect(briefly({ title: "对账", detail }, language)).toBe(text);
});
