import { expect, test } from "vitest";
import { readSource } from "./read";
import { readRoster } from "./roster";
import { textFile } from "./sample-files";

const lan = { name: "林岚", role: "后端", aliases: ["Leo", "岚姐"], email: "lan@example.com", feishuId: "ou_1" };
const record = { role: "后端", aliases: ["Leo", "岚姐"], email: "lan@example.com", feishu_id: "ou_1" };
const json = JSON.stringify;
const read = (text, name = "a.txt") => readRoster({ name, text });

test.each([
  ["a JSON list", json([{ name: "林岚", ...record }])],
  ["a nested JSON list", json({ team: { name: "平台组", members: [{ name: "林岚", ...record }] } })],
  ["JSON keyed by name", json({ 林岚: record })],
  [
    "Chinese JSON keys",
    json({ 成员: [{ 姓名: "林岚", 岗位: "后端", 昵称: "Leo、岚姐", 邮箱: "lan@example.com", 飞书ID: "ou_1" }] }),
  ],
  ["CSV", 'Full Name,Job Title,Nicknames,E-mail,Lark ID\r\n林岚,后端,"Leo, 岚姐",lan@example.com,ou_1\r\n'],
  [
    "semicolons under a title",
    "sep=;\n平台组名单\n\n姓名;角色;别名;邮箱;open_id\n林岚;后端;Leo/岚姐;lan@example.com;ou_1\n;;;;",
  ],
  ["TSV", "序号\t姓名\t英文名\t花名\t职位\t电子邮件\t飞书\n1\t林　岚\tLeo\t岚姐\t后端\tlan@example.com\tou_1"],
  [
    "a sheet",
    "| 通讯录 | | | | |\n|---|---|---|---|---|\n| 姓名* | 職位 | 暱稱 | 郵箱 | 飛書 ID |\n| 林岚 | 后端 | Leo 岚姐 | lan@example.com | ou_1 |",
  ],
])("reads %s", (_, text) => expect(read(text)).toEqual([lan]));

test("a member without a name is refused, not left out", () => {
  expect(() => read("姓名,邮箱\n林岚,lan@example.com\n,yi@example.com")).toThrow("yi@example.com has no name");
});

test("joins first and last names", () => {
  expect(read("First name,Last name,Email\nAnn,Lee,ann@example.com")[0].name).toBe("Ann Lee");
});

test("names alone are enough in a file that is called a roster", () => {
  expect(read("姓名\n林岚\n周屹", "名单.csv").map(({ name }) => name)).toEqual(["林岚", "周屹"]);
  expect(read('["林岚","周屹"]', "team.json").map(({ name }) => name)).toEqual(["林岚", "周屹"]);
});

test.each([
  ["a team's reports", "姓名,岗位,本周工作,下周计划\n林岚,后端,导出,压测"],
  ["a report's form", "| 姓名 | 林岚 | 岗位 | 后端 |\n|---|---|---|---|\n| 本周工作 | 导出 | | |"],
  ["a transcript", json({ segments: [{ name: "林岚", role: "host", text: "开始" }] })],
  ["a package", json({ name: "app", title: "App" })],
  ["prose", "先过排期, 再说验收\n好的, 开始"],
])("%s is no roster", (_, text) => expect(read(text)).toBeNull());

const people = (text, name) => read(text, name)?.map((one) => [one.name, one.role, one.email].join("|"));

test.each([
  ["spaces", "姓名    角色    邮箱\n林岚    后端    lan@example.com\n欧阳珂          ke@example.com"],
  ["full-width spaces", "姓名　　角色　　邮箱\n林　岚　后端　　lan@example.com\n欧阳珂　　　　　ke@example.com"],
  [
    "a count of characters",
    "姓名      角色      邮箱\n林岚      后端      lan@example.com\n欧阳珂             ke@example.com",
  ],
  ["single spaces", "姓名 角色 邮箱\n林岚 后端 lan@example.com\n欧阳珂 - ke@example.com"],
  [
    "spaces, with a title, a rule and a count",
    "平台组\n\n序号  姓名  角色  邮箱\n----  ----  ----\n1  林岚  后端  lan@example.com\n2  欧阳珂  /  ke@example.com\n共 2 人",
  ],
])("reads columns lined up by %s", (_, text) => {
  expect(people(text)).toEqual(["林岚|后端|lan@example.com", "欧阳珂||ke@example.com"]);
});

test("a cell among spaced columns may hold spaces, or fill its column", () => {
  const text =
    "Full name  Job title     Email\nAnn Lee    QA lead       ann@example.com\nBo Ek-Voss Data engineer bo@example.com";
  expect(people(text)).toEqual(["Ann Lee|QA lead|ann@example.com", "Bo Ek-Voss|Data engineer|bo@example.com"]);
});

test("spaced rows may end early, mix in tabs, and stand under padded headers", () => {
  const text = "姓　名\t岗　位    邮箱    别名\n林岚\t后端    lan@example.com\n欧阳珂 产品 ke@example.com\n周屹";
  expect(people(text)).toEqual(["林岚|后端|lan@example.com", "欧阳珂|产品|ke@example.com", "周屹||"]);
});

test("a spaced row that does not show which cell is empty is refused", () => {
  const text = "姓名  角色  别名  邮箱\n林岚  后端  岚姐  lan@example.com\n周屹 老周 yi@example.com";
  expect(() => read(text)).toThrow('"周屹 老周 yi@example.com" does not line up');
});

test.each(["姓名  部门\n林岚  平台\n今天先过排期，再说验收。", "姓名 林岚  部门 平台\n本周 导出  下周 压测"])(
  "%j is no spaced roster",
  (text) => expect(read(text)).toBeNull(),
);

test("spaces at the end of a TSV's cells move nothing", () => {
  const text = "Name  \tRole  \tAlias\tEmail\nAnn Lee  \t\tannie\tann@example.com\nBo Ek  \tQA\t\tbo@example.com";
  expect(people(text)).toEqual(["Ann Lee||ann@example.com", "Bo Ek|QA|bo@example.com"]);
});

test("spaced columns that only say who people are need no addresses", () => {
  expect(people("序号  姓名  角色  部门\n1  林岚  后端  平台\n2  周屹  前端  仓储")).toEqual([
    "林岚|后端|",
    "周屹|前端|",
  ]);
});

test.each([
  ["a.txt", "姓名  分工\n林岚  周五前改完导出\n周屹  下周一压测"],
  ["a.txt", "姓名  部门  意见\n林岚  平台  同意上线\n周屹  仓储  先压测再说"],
  ["a.txt", "Name    Role    Update\nAnn Lee    QA    Finished the tests\nBo Ek    Dev    Blocked on review"],
  ["a.txt", "评审\n上线推迟\n有事找这两位\n姓名  邮箱\n林岚  lan@example.com\n周屹  yi@example.com"],
  ["a.txt", "发票找  fin@example.com\n合同找  legal@example.com"],
  ["名单评审.txt", "1.  导入周五上线\n2.  柯蓝负责压测"],
  ["白名单.txt", "林岚  加限流\n周屹  压测"],
  ["members.txt", "Remove name and email from the export\nAnn does it by Friday."],
])("%s keeps every line of %j", async (name, text) => {
  const { turns } = await readSource(textFile(text, name));
  expect(turns.map(({ pieces }) => pieces[0].text)).toEqual(text.split("\n"));
});

test("spaced people with no header are refused", () =>
  expect(readSource(textFile("林岚  后端\n周屹  前端", "名单.txt"))).rejects.toThrow("name column"));
