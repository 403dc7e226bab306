import { translator } from "@/lib/language/phrase";
import { type Outgoing, oneLine, sectionsOf } from "../message";
import type { Post, Vendor } from "./vendor";

/** Small enough that any one part fits the tightest service. */
const MOST_CHARACTERS = 400;
const MOST_PEOPLE = 8;

/** A line of a group message. Parts depend on the message alone, so a retry can resume at one. */
export interface Part {
  /** Empty for the introduction. */
  heading: string;
  text: string;
  people: string[];
}

const slices = <T>(values: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(values.length / size) }, (_, i) => values.slice(i * size, (i + 1) * size));

const clip = (text: string, length: number) => [...oneLine(text)].slice(0, length).join("");

function split(heading: string, text: string, people: string[]): Part[] {
  const [texts, groups] = [slices([...oneLine(text)], MOST_CHARACTERS), slices(people, MOST_PEOPLE)];
  return Array.from({ length: Math.max(texts.length, groups.length) }, (_, i) => ({
    heading,
    text: texts[i]?.join("") ?? "",
    people: groups[i] ?? [],
  }));
}

export const partsOf = (message: Outgoing): Part[] => [
  ...split("", message.intro ?? "", []),
  ...sectionsOf(message).flatMap(({ heading, entries }) =>
    entries.flatMap(({ text, details = [], people = [] }) => split(heading, [text, ...details].join(" · "), people)),
  ),
];

/** An id that can neither break out of its tag nor call everyone. */
const isPersonId = (id: string) => /^[\w+][\w.@-]{0,63}$/.test(id) && !/^(?:all|everyone)$/i.test(id);

interface Voice {
  vendor: Vendor;
  keyword: string;
  /** People's ids in the service, by name. */
  ids: Map<string, string>;
}

/** The post that holds the parts from `from` up to `to`. */
export function postOf(
  message: Outgoing,
  all: Part[],
  from: number,
  to: number,
  { vendor, keyword, ids }: Voice,
): Post {
  const t = translator(message.language);
  const parts = all.slice(from, to);
  const idOf = (name: string) => [ids.get(name) ?? ""].find(isPersonId);
  const call = (name: string) => {
    const id = idOf(name);
    return id ? vendor.mention(id) : vendor.escape(clip(name, 30));
  };
  const lines = parts.map(({ heading, text, people }, i) => {
    const line = [vendor.escape(text), ...people.map(call)].join(" ");
    if (!heading) return line;
    return heading === parts[i - 1]?.heading ? `- ${line}` : `\n**${vendor.escape(clip(heading, 40))}**\n\n- ${line}`;
  });
  const title = clip(message.title, 100) + (from > 0 ? t("（续）", " (continued)") : "");
  return {
    title: title.includes(keyword) ? title : `${keyword} · ${title}`,
    markdown: lines.join("\n").trim(),
    link: to >= all.length ? message.link : undefined,
    mentioned: [...new Set(parts.flatMap(({ people }) => people.flatMap((name) => idOf(name) ?? [])))],
  };
}
