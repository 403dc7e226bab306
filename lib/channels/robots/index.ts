import type { GroupChannel } from "../message";
import { SendError, type Sender } from "../sender";
import type { RobotSettings } from "../settings";
import { dingtalk } from "./dingtalk";
import { feishu } from "./feishu";
import { partsOf, postOf } from "./parts";
import type { Vendor } from "./vendor";
import { checkWebhook, postWebhook } from "./webhook";
import { wecom } from "./wecom";

export const VENDORS: Record<GroupChannel, Vendor> = { feishu, wecom, dingtalk };

/** `ids` are people's ids in the service, by name. Anyone without one is named, not mentioned. */
export function robotSender(
  channel: GroupChannel,
  robot: RobotSettings,
  otherHosts: string[],
  ids: Map<string, string>,
): Sender {
  const vendor = VENDORS[channel];
  return {
    gapMs: vendor.gapMs,
    async send(message, from, leaving) {
      checkWebhook(vendor, robot.url, otherHosts);
      const parts = partsOf(message);
      const prepare = (to: number, known = ids) => {
        const post = postOf(message, parts, from, to, { vendor, keyword: robot.keyword, ids: known });
        const request = vendor.request(post, robot, Date.now());
        return { ...request, fits: vendor.fits(post, request.body) };
      };
      const fits = (to: number) => prepare(to).fits && prepare(to, new Map()).fits;
      let to = from + 1;
      while (to < parts.length && fits(to + 1)) to++;
      await leaving();
      await postWebhook(vendor, prepare(to)).catch((error) => {
        // One wrong id fails a whole card, which is worth more than its mentions.
        if (!(error instanceof SendError && vendor.badMention?.test(error.message))) throw error;
        return postWebhook(vendor, prepare(to, new Map()));
      });
      return to < parts.length ? to : null;
    },
  };
}
