import { expect, test } from "vitest";
import { hedgeIn, priorityIn, statusIn } from "./marks";

test.each([
  ["这个是 P 零", "P0"],
  ["（p1）", "P1"],
  ["Ｐ２", "P2"],
  ["🔴 导出", "P0"],
  ["🔴 P1|导出", "P1"],
  ["不是 P0，算 P1", "P1"],
  ["从 P0 降到 P2", "P2"],
  ["P95 延迟，app0，P2P", null],
  ["修了 3 个 P0 bug", null],
])("the priority of %s is %s", (text, priority) => expect(priorityIn(text)).toBe(priority));

test.each([
  ["已上线", "done"],
  ["提前完成", "done"],
  ["100%", "done"],
  ["阻塞已解除，做完了", "done"],
  ["修复了页面卡住的问题", "done"],
  ["还没做完", "in_progress"],
  ["未完成", "not_done"],
  ["未完成", "not_done"],
  ["isn't done yet", "not_done"],
  ["完成 80%", "in_progress"],
  ["基本完成", "in_progress"],
  ["接口已完成，联调進行中", "in_progress"],
  ["还没上线", "in_progress"],
  ["no longer blocked, in review", "in_progress"],
  ["卡在审批", "blocked"],
  ["预计周五完成", null],
  ["will be done Friday", null],
  ["命中率 80%", null],
  ["无阻塞", null],
  ["实现暂停功能", null],
  ["已暂停", "blocked"],
])("the status of %s is %s", (text, status) => expect(statusIn(text)).toBe(status));

test.each([
  ["我儘量周五给", "儘量"],
  ["原则上不延期", "原则上"],
  ["I'll Try to finish", "Try to"],
  ["不可能延期", null],
])("the hedge of %s is %s", (text, hedge) => expect(hedgeIn(text)).toBe(hedge));

test.each([
  ["周四已经全量上线", "done"],
  ["验收也过了", "done"],
  ["P0，完。周一切的", "done"],
  ["已切三个，剩两个", "in_progress"],
  ["没做完，还在补", "in_progress"],
  ["没干完", "not_done"],
  ["已完成，剩余时间看论文", "done"],
  ["已上线，还没出过问题", "done"],
  ["针对完整链路做压测", null],
  ["下周全部上线", null],
  ["六成", "in_progress"],
  ["做到七成左右", "in_progress"],
  ["没法继续，只能等", "blocked"],
])("the state of %s is told in everyday words", (text, status) => expect(statusIn(text)).toBe(status));
