import { escapeUTF8 } from "entities/escape";
import { PAGE_STYLE } from "@/lib/document/export/html";
import { type Entry, type Outgoing, sectionsOf } from "../message";

const linesUnder = ({ details = [], people = [] }: Entry) => [...details, people.join(", ")].filter(Boolean);

const entryText = (entry: Entry) => `- ${[entry.text, ...linesUnder(entry)].join("\n").replaceAll("\n", "\n  ")}`;

export const textOf = (message: Outgoing): string =>
  [
    message.title,
    message.intro,
    ...sectionsOf(message).map(({ heading, entries }) => [heading, ...entries.map(entryText)].join("\n")),
    message.link && `${message.link.label}\n${message.link.url}`,
  ]
    .filter(Boolean)
    .join("\n\n");

const BUTTON = "display:inline-block;padding:6px 16px;border-radius:8px;background:#1f2329;color:#fff";

const inline = (text: string) => escapeUTF8(text).replace(/\r?\n/g, "<br>");

function entryHtml(entry: Entry): string {
  const under = linesUnder(entry).map((line) => `<div style="font-size:14px;color:#5c6470">${inline(line)}</div>`);
  return `<li style="margin-bottom:8px">${inline(entry.text)}${under.join("")}</li>`;
}

export function htmlOf(message: Outgoing): string {
  const { language, title, intro, link } = message;
  const sections = sectionsOf(message).flatMap(({ heading, entries }) => [
    `<h2 style="font-size:16px;margin:24px 0 8px">${inline(heading)}</h2>`,
    `<ul style="margin:0;padding-left:20px">${entries.map(entryHtml).join("")}</ul>`,
  ]);
  return [
    `<div lang="${language === "zh" ? "zh-CN" : "en"}" style="${PAGE_STYLE}">`,
    `<h1 style="font-size:19px;line-height:1.4">${inline(title)}</h1>`,
    intro ? `<p>${inline(intro)}</p>` : "",
    ...sections,
    link
      ? `<p style="margin-top:24px"><a href="${escapeUTF8(link.url)}" style="${BUTTON};text-decoration:none">${inline(link.label)}</a></p>`
      : "",
    "</div>",
  ].join("\n");
}
