import { expect, test } from "vitest";
import { separatedTable, tablesIn } from "./table";

test("Markdown rows become plain cells with their line numbers", () => {
  expect(
    tablesIn("标题\r\n| **任务** | 备注 |\r\n|:--|--:|\r\n| a\\|b | 一<br>二 |\r\n| - | - |\r\n\r\n- [ ] P0|压测"),
  ).toEqual([
    [
      { line: 2, cells: ["任务", "备注"] },
      { line: 4, cells: ["a|b", "一\n二"] },
      { line: 5, cells: ["-", "-"] },
    ],
  ]);
});

test("outer bars may be left out, and a new header starts a new table", () => {
  const tables = tablesIn("a | b\n--- | ---\n1 | 2\n| c | d |\n|---|---|\n| 3 | |");
  expect(tables.map((table) => table.map(({ cells }) => cells.join()))).toEqual([
    ["a,b", "1,2"],
    ["c,d", "3,"],
  ]);
});

test.each([",", ";", "\t"])("rows separated by %j keep their lines across a cell of two", (sign) => {
  expect(separatedTable(`a${sign}b\r\n\r\n"x\r\ny"${sign}2\r\nz${sign}3\r\n`)).toEqual([
    { line: 1, cells: ["a", "b"] },
    { line: 3, cells: ["x\ny", "2"] },
    { line: 5, cells: ["z", "3"] },
  ]);
});

test("a space written as an entity is a space", () => {
  expect(tablesIn("| R&D | &nbsp; | a&nbsp;b |")[0][0].cells).toEqual(["R&D", "", "a b"]);
});
