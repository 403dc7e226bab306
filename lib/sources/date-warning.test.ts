import { describe, expect, it } from "vitest";
import { readSource } from "./read";
import { said, textFile } from "./sample-files";

const chat = (first, second = first) => `${first}, 08:10 - Ida Voss: Two crates\n${second}, 08:11 - Bo Ek: By Friday`;

describe("a date whose day and month could be swapped", () => {
  it.each([
    ["a chat of one day", chat("03/02/2027"), /"03\/02\/2027".*read as 2027-02-03.*put 2027-03-02 on a line/],
    ["a chat of two days", chat("3/2/27", "3/3/27"), /"3\/2\/27".*read as 2027-03-02.*put 2027-02-03 on a line/],
    ["notes", "Date: 03/02/2027\nThe crates are due 21/02/2027.", /read as 2027-03-02.*write it as 2027-02-03/],
    ["a plan", "本周完成\n- 盘点\n下周计划\n- 补货，08/01/2027 前", /read as 2027-08-01.*write it as 2027-01-08/],
  ])("is pointed out in %s", async (_, text, warning) => {
    expect((await readSource(textFile(text))).warning[1]).toMatch(warning);
  });

  it.each([
    ["a line at the top", `2027-03-02\n${chat("03/02/2027")}`, "a.txt", "2027-03-02"],
    ["the file's name", chat("03/02/2027"), "crew 2027-03-02.txt", "2027-03-02"],
    ["another date", chat("28/01/2027", "03/02/2027"), "a.txt", "2027-02-03"],
    ["being the same both ways", chat("03/03/2027"), "a.txt", "2027-03-03"],
  ])("is settled by %s", async (_, text, name, date) => {
    const source = await readSource(textFile(text, name));
    expect([source.date, source.warning]).toEqual([date, undefined]);
    expect(said(source)).toEqual(["Ida Voss|Two crates", "Bo Ek|By Friday"]);
  });
});
