import { expect, test } from "vitest";
import { retold } from "./retold";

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
