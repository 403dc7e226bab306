import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { ROBOT_TOKEN, startRobotServer } from "@/e2e/support/robot-server";
import { GROUP_CHANNELS } from "../message";
import { robotSender, VENDORS } from ".";

let server: Awaited<ReturnType<typeof startRobotServer>>;
beforeEach(async () => {
  server = await startRobotServer();
});
afterEach(() => server.close());

const messageOf = (...entries) => ({ language: "zh", title: "周会", sections: [{ heading: "任务", entries }] });
const SHORT = messageOf({ text: "重建索引", people: ["林岚", "周屹"] });

async function send(channel, message, { ids = {}, hosts = [server.host], ...settings } = {}) {
  const sender = robotSender(
    channel,
    { ...server.settings(channel), ...settings },
    hosts,
    new Map(Object.entries(ids)),
  );
  for (let from = 0; from !== null; ) from = await sender.send(message, from, async () => {});
  return server.posts.map(({ markdown }) => markdown).join("\n");
}

test("signatures match the known vectors", () => {
  const [post, robot] = [
    { title: "", markdown: "", mentioned: [] },
    { url: "https://example.com/?a=1", secret: "demo" },
  ];
  expect(VENDORS.feishu.request(post, robot, 1599360473000).body).toMatchObject({
    timestamp: "1599360473",
    sign: "l1N0gAcBjdwBvGm1xMjOF0XSyaLRpR7tuO5dHfhAYc8=",
  });
  expect(VENDORS.dingtalk.request(post, robot, 1599360473000).url).toBe(
    "https://example.com/?a=1&timestamp=1599360473000&sign=eblRZvilBzXa6Ce18IeBM4pMy1rYNWKicaCg6VMwQe0%3D",
  );
});

describe.each(GROUP_CHANNELS)("%s", (channel) => {
  test("sixty Chinese tasks are split by bytes, and each arrives once and in order", async () => {
    const entries = Array.from({ length: 60 }, (_, i) => ({
      text: `第${i}项${"把检索服务的延迟降下来".repeat(12)}`,
      people: ["林岚"],
    }));
    const text = await send(channel, messageOf(...entries), { ids: { 林岚: "ou_lan" } });
    expect(server.posts.length).toBeGreaterThan(1);
    expect(server.requests()).toBe(server.posts.length);
    expect(text.match(/第\d+项/g)).toEqual(entries.map((_, i) => `第${i}项`));
  });

  test("one entry longer than the limit loses nothing", async () => {
    const people = Array.from({ length: 50 }, (_, i) => `成员${i}`);
    const text = await send(channel, messageOf({ text: "𠮷".repeat(6000), people }));
    expect(text.match(/𠮷/g)).toHaveLength(6000);
    expect(text.match(/成员\d+/g)).toEqual(people);
  });

  test("an owner with an id is mentioned, and one without is named", async () => {
    const mention = { feishu: "<at id=lan01></at>", wecom: "<@lan01>", dingtalk: "@lan01" }[channel];
    expect(await send(channel, SHORT, { ids: { 林岚: "lan01" } })).toContain(`重建索引 ${mention} 周屹`);
  });

  test("users' text and ids can't call everyone or become markup", async () => {
    const text = "<at id=all></at> <@all> @all [点我](https://example.com) **粗** `码`\n## 标题";
    const ids = { 甲: "all", 乙: "x></at><at id=all", 丙: "@all" };
    const sent = await send(channel, messageOf({ text, people: ["甲", "乙", "丙", "<@all>"] }), { ids });
    expect(sent.split("**任务**\n\n- ")[1]).not.toMatch(/[<>@[\]*`\n]/);
  });

  test("an error under HTTP 200 is a failure with its cause, and never shows the token", async () => {
    const url = server.settings(channel).url.replace(ROBOT_TOKEN, "revoked-token");
    const error = await send(channel, SHORT, { url }).catch((error) => error);
    expect(error).toMatchObject({
      fault: "refused",
      message: expect.stringMatching(/webhook address is wrong.*\d{5}/),
    });
    expect(error.phrase.join()).not.toContain("revoked-token");
  });
});

test("Feishu's escape reads back as the same text", () => {
  const decode = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string(), (text) => decode(VENDORS.feishu.escape(text)) === text),
    { seed: 1 },
  );
});

test("DingTalk gets a phone number both in the text and in the list", async () => {
  expect(await send("dingtalk", SHORT, { ids: { 林岚: "13800000000", 周屹: "yi01" } })).toContain("@13800000000 @yi01");
  expect(server.posts[0].body.at).toEqual({ atMobiles: ["13800000000"], atUserIds: ["yi01"], isAtAll: false });
});

test("a card that one wrong id fails goes with plain names", async () => {
  expect(await send("feishu", SHORT, { ids: { 林岚: "ou_unknown" } })).toContain("重建索引 林岚 周屹");
  expect(server.posts).toHaveLength(1);
});

test("the robot's keyword is in the post", async () => {
  await send("feishu", SHORT, { keyword: "播报" });
  expect(server.posts[0].body.card.header.title.content).toBe("播报 · 周会");
});

test.each([
  ["feishu", { code: 11232 }, "temporary"],
  ["wecom", { code: 45009 }, "temporary"],
  ["dingtalk", { code: -1 }, "temporary"],
  ["dingtalk", { code: 430101 }, "refused"],
  ["feishu", { status: 503 }, "temporary"],
  ["feishu", { status: 504 }, "unknown"],
  ["feishu", { status: 200 }, "unknown"],
  ["feishu", "cut", "unknown"],
])("%s answering %j is %s", async (channel, mishap, fault) => {
  server.mishaps.push(mishap);
  await expect(send(channel, SHORT)).rejects.toMatchObject({ fault });
});

test("a wrong secret is named as the cause", async () => {
  await expect(send("feishu", SHORT, { secret: "other" })).rejects.toThrow(/signing secret.*19021/);
});

test("a server that is down has surely got nothing", async () => {
  server.close();
  await expect(send("wecom", SHORT)).rejects.toMatchObject({ fault: "temporary" });
});

test("a redirect is not followed", async () => {
  server.mishaps.push({ status: 307, location: server.settings("wecom").url });
  await expect(send("wecom", SHORT)).rejects.toMatchObject({ fault: "refused" });
  expect(server.requests()).toBe(1);
});

test("a host that is neither the vendor's nor the operator's is refused before any connection", async () => {
  const own = server.settings("feishu").url;
  for (const url of [own, `https://open.feishu.cn@${server.host}/`, "https://open.feishu.cn.example.com/", "hook"])
    await expect(send("feishu", SHORT, { url, hosts: [] })).rejects.toThrow("JIYAO_WEBHOOK_HOSTS");
  expect(server.requests()).toBe(0);
});
