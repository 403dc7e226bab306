import { NO_ROBOT, THROTTLED, type Vendor, wholeMarkdown, widen } from "./vendor";

export const wecom: Vendor = {
  hosts: ["qyapi.weixin.qq.com"],
  gapMs: 3100,
  escape: widen,
  mention: (id) => `<@${id}>`,
  request: (post, { url }) => ({ url, body: { msgtype: "markdown", markdown: { content: wholeMarkdown(post) } } }),
  fits: (post) => Buffer.byteLength(wholeMarkdown(post)) <= 4096,
  failures: { 45009: THROTTLED, 93000: NO_ROBOT },
};
