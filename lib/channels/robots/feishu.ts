import { createHmac } from "node:crypto";
import { bytesOf, NO_ROBOT, type Post, THROTTLED, type Vendor } from "./vendor";

const plain = (content: string) => ({ tag: "plain_text", content });

const cardOf = ({ title, markdown, link }: Post) => ({
  schema: "2.0",
  header: { title: plain(title), template: "blue" },
  body: {
    elements: [
      { tag: "markdown", content: markdown },
      ...(link
        ? [{ tag: "button", text: plain(link.label), behaviors: [{ type: "open_url", default_url: link.url }] }]
        : []),
    ],
  },
});

export const feishu: Vendor = {
  hosts: ["open.feishu.cn", "open.larksuite.com", "open.larkoffice.com"],
  gapMs: 650,
  escape: (text) => text.replace(/[!-/:-@[-`{-~]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  mention: (id) => `<at id=${id}></at>`,
  request(post, { url, secret }, now) {
    const timestamp = String(Math.floor(now / 1000));
    const signed = secret && { timestamp, sign: createHmac("sha256", `${timestamp}\n${secret}`).digest("base64") };
    return { url, body: { ...signed, msg_type: "interactive", card: cardOf(post) } };
  },
  fits: (_, body) => bytesOf(body) <= 20_000,
  failures: {
    11232: THROTTLED,
    19001: NO_ROBOT,
    19021: [
      "refused",
      ["签名校验失败，请检查签名密钥和服务器时间。", "Check the signing secret and this server's clock."],
    ],
    19022: ["refused", ["本服务器不在机器人的 IP 白名单里。", "The robot does not allow this server's IP address."]],
    19024: [
      "refused",
      ["消息里没有机器人要求的关键词，请在设置里填写。", "The robot wants its keyword. Set it in Settings."],
    ],
  },
  badMention: /100290/,
};
