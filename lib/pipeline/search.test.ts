import { expect, test } from "vitest";
import { searchIn } from "./search";

const search = searchIn(
  ["我们先看一下排期", "我们的发票还没有开", "Invoices go out on Friday", "我们下周再说"],
  (text) => text,
);
const found = (query) => search(query).map(({ passage }) => passage);

test("a rare two-character word outranks a common one", () => {
  expect(found("我们 发票")[0]).toBe("我们的发票还没有开");
});

test("English is found whatever its case, and a query that shares nothing finds nothing", () => {
  expect(found("FRIDAY")).toEqual(["Invoices go out on Friday"]);
  expect(found("预算")).toEqual([]);
});
