import { createHmac } from "node:crypto";
import { bytesOf, NO_ROBOT, THROTTLED, type Vendor, wholeMarkdown, widen } from "./vendor";

const isPhone = (id: string) => /^(?:1\d{10}|\+[\d-]+)$/.test(id);

export const dingtalk: Vendor = {
  hosts: ["oapi.dingtalk.com"],
  gapMs: 3100,
  escape: widen,
  mention: (id) => `@${id}`,
  request(post, { url, secret }, now) {
    const address = new URL(url);
    if (secret) {
      address.searchParams.set("timestamp", String(now));
      address.searchParams.set("sign", createHmac("sha256", secret).update(`${now}\n${secret}`).digest("base64"));
    }
    const { title, mentioned } = post;
    const at = { atMobiles: mentioned.filter(isPhone), atUserIds: mentioned.filter((id) => !isPhone(id)) };
    const markdown = { title: widen(title), text: wholeMarkdown(post) };
    return { url: address.href, body: { msgtype: "markdown", markdown, at: { ...at, isAtAll: false } } };
  },
  fits: (_, body) => bytesOf(body) <= 20_000,
  failures: {
    [-1]: THROTTLED,
    130101: THROTTLED,
    410100: THROTTLED,
    300005: NO_ROBOT,
    400013: NO_ROBOT,
    400101: NO_ROBOT,
    400102: NO_ROBOT,
    400106: NO_ROBOT,
    310000: [
      "refused",
      ["没有通过机器人的安全设置，请检查加签密钥、关键词和 IP。", "Check the robot's secret, keyword and allowed IPs."],
    ],
  },
};
