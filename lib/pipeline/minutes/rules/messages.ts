// Writes a chat's messages out as they would be spoken, so that the cues for speech fit them.
import type { Line } from "../meeting";

const TYPED_YES = /^(?:\+?1+|中|得|嗯+|(?:ok|OK|k)+|\[(?:OK|好的|收到|强|赞)\]|:(?:\+1|thumbsup|saluting_face):)$/;
const LAUGH = /\[(?:大笑|偷笑|笑哭|破涕为笑|呲牙)\]|:(?:joy|laughing|rofl):/;
const EMOJI = /\[[^\][\s]{1,5}\]|:[a-z_+][\w+-]*:|[~～]+$/g;
/** A space that stands for a comma, as against one beside a Latin word; or the place between a yes and a name. */
const PAUSE = /(?<=[㐀-鿿]\d*|^OK) +(?=@|\w*[㐀-鿿])|(?<=^收到|^好[的嘞])(?=[㐀-鿿]{2}$)/g;

/** Names and words alone may be a transcript. Messages have days, or are mostly short and end without a stop. */
export const areTyped = (lines: Line[]): boolean =>
  lines.filter(({ day, text }) => day || /^.{0,60}[^。？！.?!]$/.test(text)).length > lines.length / 2;

function spoken(typed: string): string {
  const words = typed.replace(TYPED_YES, "好").replace(LAUGH, " 哈哈").replace(EMOJI, "").trim();
  return words.replace(PAUSE, "，").replace(/(?<=[㐀-鿿])$/, "。");
}

export const messagesIn = (lines: Line[]): Line[] => lines.map((line) => ({ ...line, words: spoken(line.words) }));
