import { expect, it } from "vitest";
import { readSource } from "../read";
import { said, textFile } from "../sample-files";

const read = (json, name) => readSource(textFile(JSON.stringify(json, null, 2), name));
const post = (user, real_name, second, text, more) => ({
  type: "message",
  user,
  ts: `${1799967600 + second}.000100`,
  text,
  user_profile: real_name && { real_name, display_name: "" },
  ...more,
});
const DAY = [
  post("U02BOEK001", undefined, 0, "<@U02BOEK001> has joined the channel", { subtype: "channel_join" }),
  post("U01IDAV001", "Ida Voss", 1, "<@U02BOEK001> is p95 &lt; 2s?\nSee <https://example.com|the board> <!here>"),
  post("U02BOEK001", "Bo Ek", 2, "By Friday, in <#C01|stock>", { subtype: "thread_broadcast" }),
  post("U02BOEK001", undefined, 3, "Draft attached", { files: [{ name: "a.pdf" }] }),
];

it("reads a day of a Slack channel", async () => {
  const source = await read(DAY, "stock/2027-01-15.json");
  expect([source.kind, source.date, source.warning]).toEqual(["chat", "2027-01-15", undefined]);
  expect(said(source)).toEqual([
    "Ida Voss|@Bo Ek is p95 < 2s?/See the board @here",
    "Bo Ek|By Friday, in #stock/Draft attached",
  ]);
  const lines = source.text.split("\n");
  for (const { line, text } of source.turns.flatMap(({ pieces }) => pieces)) expect(lines[line - 1]).toContain(text);
});

it("says when Slack's day or a name is not in the file", async () => {
  expect((await read(DAY, "2027-01-15.JSON")).date).toBe("2027-01-15");
  const renamed = await read(DAY, "stock.json");
  expect([renamed.date, renamed.warning[1]]).toEqual(["2027-01-14", expect.stringContaining("UTC")]);
  expect((await read(DAY.slice(0, 2), "2027-01-15.json")).warning[1]).toContain("U02BOEK001");
});

const TELEGRAM = {
  name: "仓储",
  type: "private_group",
  messages: [
    {
      type: "service",
      date: "2027-01-14T09:00:00",
      actor: "童越",
      action: "invite_members",
      members: ["柯蓝"],
      text: "",
    },
    {
      type: "message",
      date: "2027-01-14T23:50:00",
      from: "童越",
      text: [{ type: "mention", text: "@柯蓝" }, " 盘完了吗"],
    },
    { type: "message", date: "2027-01-15T00:10:00", from: "柯蓝", photo: "photos/1.jpg", text: "" },
    { type: "message", date: "2027-01-15T00:11:00", from: "柯蓝", forwarded_from: "周屹", text: "周五前" },
  ],
};

it("reads a Telegram chat", async () => {
  const source = await read(TELEGRAM, "result.json");
  expect([source.kind, said(source)]).toEqual(["chat", ["童越|@柯蓝 盘完了吗", "周屹|周五前"]]);
  expect(source.turns.map(({ day }) => day)).toEqual(["2027-01-14", "2027-01-15"]);
});

it.each([
  ["result.json", { contacts: { list: [{ first_name: "Bo", last_name: "Ek" }] }, chats: { list: [TELEGRAM] } }],
  ["channels.json", [{ id: "C01", name: "stock", creator: "U01IDAV001", members: ["U01IDAV001"] }]],
])("refuses %s of a whole export", (name, json) => expect(read(json, name)).rejects.toThrow("not one chat"));

it("keeps what a Slack message shares, as its author's, but no link's preview", async () => {
  const attachments = [
    { is_share: true, from_url: "https://example.com/p1", author_name: "Bo Ek", text: "By Friday" },
    { from_url: "https://example.com", text: "The best board there is" },
  ];
  const source = await read([post("U01IDAV001", "Ida Voss", 0, "Still true?", { attachments })], "2027-01-15.json");
  expect(said(source)).toEqual(["Ida Voss|Still true?", "Bo Ek|By Friday"]);
});

it("keeps a Telegram poll's question", async () => {
  const poll = {
    type: "message",
    date: "2027-01-14T09:00:00",
    from: "柯蓝",
    text: "",
    poll: { question: "周五上线？" },
  };
  expect(said(await read({ messages: [poll] }, "result.json"))).toEqual(["柯蓝|周五上线？"]);
});

it.each(["03/02/2027 09:00", "2027-02-30T09:00:00", ""])("warns of the Telegram date %j", async (date) => {
  const messages = [...TELEGRAM.messages, { type: "message", date, from: "童越", text: "明天给你" }];
  const { turns, warning } = await read({ messages }, "result.json");
  expect([turns.at(-1).day, warning[1]]).toEqual([null, expect.stringContaining(`"${date}", could not be read`)]);
});

it("takes no other JSON for a chat by a key's name", async () => {
  const speech = await read([{ ts: "1799967600.12", speaker: "Bo Ek", text: "By Friday" }], "a.json");
  expect([speech.kind, said(speech)]).toEqual(["transcript", ["Bo Ek|By Friday"]]);
  const teams = [{ creator: "童越", members: [{ name: "柯蓝", email: "ke@example.com" }] }];
  expect((await read(teams, "a.json")).members).toMatchObject([{ name: "柯蓝" }]);
  const log = { messages: [{ type: "message", date: "2027-01-14", speaker: "柯蓝", text: "好" }] };
  await expect(read(log, "a.json")).rejects.toThrow("neither a speech transcript");
});
