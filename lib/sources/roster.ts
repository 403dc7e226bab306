import { fold } from "@/lib/language/fold";
import { looksLikeName } from "@/lib/language/name-shape";
import { Refusal } from "@/lib/language/phrase";
import { spacedHeaders } from "./spaced-table";
import { MAX_TITLE_ROWS, separatedTable, type Table, tablesIn } from "./table";
import type { RosterEntry, TextFile } from "./types";

/** Headers and JSON keys, folded and without spaces or signs. The first that fits decides. */
const FIELDS = [
  ["aliases", /别名|昵称|花名|英文名|称呼|简称|外号|alias|nick|englishname|enname|^aka$/],
  ["email", /邮箱|邮件|电邮|信箱|mail/],
  ["feishuId", /飞书|feishu|lark|openid/],
  [
    "name",
    /^(?:(?:成员|员工|人员|真实|中文)?(?:姓名|名字)(?:name)?|中文名|成员(?:名称)?|人员|组员|名称|(?:full|display|real|member|employee|cn)?name|member|person)$/,
  ],
  ["first", /^(?:名|firstname|givenname)$/],
  ["last", /^(?:姓氏?|lastname|surname|familyname)$/],
  ["role", /角色|职[位务责称]|岗位|分工|role|title|position|^job/],
] as const;
type Field = (typeof FIELDS)[number][0];

/** A list of people that also has these is a report or a table of tasks. */
const WORK =
  /[本下上]周|任务|事项|进[度展]|完成|优先级|截止|发言|内容|^(?:tasks?|text|content|message|progress|priority|due|deadline|start|speaker)$|week/;

const CONTACT = /部门|工号|手机|电话|department|phone/;

const keyOf = (header: string): string => fold(header).replace(/\([^()]*\)|[^\p{L}]/gu, "");
const fieldOf = (header: string): Field | undefined => FIELDS.find(([, sign]) => sign.test(keyOf(header)))?.[0];

const cleaned = (value: string): string =>
  value
    .normalize("NFC")
    .replace(/[^\P{Cc}\s]|\p{Cf}/gu, "")
    .trim();

type Cells = [header: string, value: string][];

function memberOf(cells: Cells): RosterEntry[] {
  const all = (field: Field) =>
    cells.flatMap(([header, value]) =>
      fieldOf(header) === field && !/^[\s/—–无-]*$/.test(value) ? cleaned(value) : [],
    );
  const [first = "", last = ""] = [all("first")[0], all("last")[0]];
  const written = all("name")[0] ?? (/\p{Script=Han}/u.test(last) ? last + first : `${first} ${last}`.trim());
  // Spreadsheets pad a two-character name to the width of three.
  const name = written.replace(/^(\p{Script=Han})\s+(?=\p{Script=Han}$)/u, "$1").replace(/\s+/g, " ");
  const email = all("email")[0] ?? "";
  if (!name && email.includes("@")) {
    throw new Refusal(
      `名单中 ${email} 没有姓名，请补上后重试。`,
      `${email} has no name in the roster. Add it and try again.`,
    );
  }
  if (!name || fieldOf(name) === "name" || /^(?:合计|总计|total)/i.test(name)) return [];
  const aliases = all("aliases")
    .flatMap((list) => list.split(/[,，、;；/|\n]|(?<=\p{Script=Han})\s|\s(?=\p{Script=Han})/u))
    .map((alias) => alias.trim());
  return [
    {
      name,
      role: all("role")[0] ?? "",
      aliases: [...new Set(aliases)].filter((alias) => alias && alias !== name),
      email: /<([^<>]+)>$/.exec(email)?.[1] ?? email.replace(/^mailto:/i, ""),
      feishuId: all("feishuId")[0] ?? "",
    },
  ];
}

function isRosterHeader(headers: string[], calledRoster: boolean): boolean {
  const fields = new Set(headers.flatMap((header) => fieldOf(header) ?? []));
  const named = fields.has("name") || (fields.has("first") && fields.has("last"));
  const ofPeople = fields.size > 1 || calledRoster || headers.some((header) => CONTACT.test(keyOf(header)));
  return named && ofPeople && !headers.some((header) => !fieldOf(header) && WORK.test(keyOf(header)));
}

function fromTable(table: Table, calledRoster: boolean): RosterEntry[] {
  const at = table.slice(0, MAX_TITLE_ROWS + 1).findIndex(({ cells }) => isRosterHeader(cells, calledRoster));
  const headers = table[at]?.cells;
  // In a form, 姓名 | 林岚 | 岗位 | 后端 is no header, and the rows below it are a report's.
  if (!headers || table.some(({ cells }) => /^[本下上]周/.test(fold(cells[0] ?? "")))) return [];
  return table.slice(at + 1).flatMap(({ cells }) => memberOf(headers.map((header, i) => [header, cells[i] ?? ""])));
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

const cellsOf = (record: object): Cells =>
  Object.entries(record).flatMap(([key, value]): Cells => {
    if (Array.isArray(value)) return [[key, value.filter((one) => !isObject(one)).join("\n")]];
    return isObject(value) ? [] : [[key, String(value ?? "")]];
  });

/** People stand in a list, in lists under any keys, or under their own names as keys. */
function fromJson(value: unknown, calledRoster: boolean, key = "", depth = 0): RosterEntry[] {
  if (depth > 5) return [];
  const listsPeople = calledRoster || /^(?:members|people|team|roster|成员)$/i.test(key);
  if (!isObject(value)) return [];
  if (
    Array.isArray(value) &&
    listsPeople &&
    !fieldOf(key)?.match(/aliases|role|email/) &&
    value.every((one) => typeof one === "string")
  ) {
    return value.flatMap((name) => memberOf([["name", name]]));
  }
  const inner = Object.entries(value).flatMap(([name, one]) =>
    fromJson(
      one,
      listsPeople && Array.isArray(value) ? true : calledRoster && isObject(one) && !Array.isArray(one),
      name,
      depth + 1,
    ),
  );
  if (inner.length || Array.isArray(value) || !depth) return inner;
  const cells = cellsOf(value);
  // In a list of people, an entry with no name is one whose name is empty, which is refused.
  const inList = /^\d*$/.test(key);
  const isPerson = (calledRoster || !inList) && cells.some(([header]) => fieldOf(header));
  const keyed: Cells = isPerson ? [...cells, ["name", inList ? "" : key]] : cells;
  return isRosterHeader(
    keyed.map(([header]) => header),
    calledRoster,
  )
    ? memberOf(keyed)
    : [];
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

const OPENING = 5000;
const ADDRESS = /[^\s@]@[^\s@]+\.\w/;
/** Space between columns, not within a padded name. */
const GAP = /\S(?: {2}|\u3000)\s*\S{2}/;

const isCalledRoster = (name: string): boolean =>
  /(?<![黑白灰])名[单單]|名册|通讯录|成员表?\.|roster|members|team\./i.test(name.split("/").at(-1) ?? "");

/** A sheet that is plainly about people, by its file's name or its addresses. Asked once no name column was found. */
export function isRosterWithoutNames({ name, text }: TextFile): boolean {
  const opening = text.slice(0, OPENING);
  if (!/\.(?:[ct]sv|xlsx)$/i.test(name)) {
    const lines = opening.split("\n").filter((line) => line.trim());
    const spaced = lines.filter((line) => {
      const [first = "", ...others] = line.trim().split(/\s{2,}|\u3000/);
      return others.length > 0 && looksLikeName(first) && (isCalledRoster(name) || ADDRESS.test(line));
    });
    return spaced.length > 1 && spaced.length >= lines.length - 1;
  }
  const [head, ...rows] = tablesIn(opening)[0] ?? separatedTable(opening) ?? [];
  if (head?.cells.some((header) => !fieldOf(header) && WORK.test(keyOf(header)))) return false;
  const addressed = rows.filter(({ cells }) => cells.some((cell) => /^[^\s@]+@[^\s@]+$/.test(cell)));
  return isCalledRoster(name) || addressed.length > rows.length / 2;
}

function membersIn({ name, text }: TextFile): RosterEntry[] {
  const calledRoster = isCalledRoster(name);
  const json = parsed(text);
  if (json) return fromJson(json, calledRoster);
  // Every upload is asked whether it is a roster, so a long one is judged by its opening.
  const opening = text.slice(0, text.lastIndexOf("\n", OPENING) + 1);
  const isWorthReading = text.length <= OPENING || fromRows(opening, calledRoster).length > 0;
  return isWorthReading ? fromRows(text, calledRoster) : [];
}

function fromRows(text: string, calledRoster: boolean): RosterEntry[] {
  const lines = text.split("\n").filter((line) => line.trim() && !line.startsWith("#"));
  const marked = tablesIn(text);
  // A table of attendees does not make a roster of the minutes around it.
  if (marked.length && lines.length - marked.flat().length - marked.length > MAX_TITLE_ROWS) return [];
  const column = calledRoster ? [lines.map((line, i) => ({ line: i + 1, cells: [line] }))] : [];
  const isSpaced =
    lines[0]?.includes("\t") && lines.slice(0, 2).every((line) => line.split("\t").some((cell) => GAP.test(cell)));
  const separated = marked.length || isSpaced ? null : separatedTable(text);
  const tables = marked.length ? marked : separated ? [separated] : column;
  const members = tables.flatMap((table) => fromTable(table, calledRoster));
  if (members.length) return members;
  return (marked.length ? null : fromSpaced(lines, calledRoster)) ?? (calledRoster ? fromList(lines) : []);
}

/** Rules under a header, and the count under the last row. */
const NO_ROW = /^[\s=_—─-]*$|^\s*(?:共\s?\d|[合总]计|total\b)/i;
/** A form's field, or two Chinese headers taken for one. */
const NO_HEADER = /[:：]|\p{sc=Han} \p{sc=Han}{2}/u;
const WIDEST_ROW = 300;

/** Whether a column says who people are, rather than what they said or will do. */
const isPersonal = (header: string): boolean =>
  fieldOf(header)
    ? !header.includes("分工")
    : CONTACT.test(keyOf(header)) || /^(?:[序编]号|小?组别?|团队|备注|no|id|team|)$/.test(keyOf(header));

/** Whether addresses stand in their column and in no other, and a cell on its own is a name. */
function fitsUnder(headers: string[], cells: string[]): boolean {
  const emailAt = headers.findIndex((header) => fieldOf(header) === "email");
  const fits = (cell: string, i: number) =>
    i === emailAt ? /^\S+@\S+$|>$|^[/—–无-]*$/.test(cell) : !ADDRESS.test(cell);
  return (emailAt < 0 || cells.every(fits)) && (cells.filter(Boolean).length > 1 || looksLikeName(cells.join("")));
}

/** Columns lined up with spaces. Nothing marks an empty cell, so a row that fits its header in no way is refused. */
function fromSpaced(lines: string[], calledRoster: boolean): RosterEntry[] | null {
  if (lines.some(({ length }) => length > WIDEST_ROW)) return null;
  const header = lines
    .slice(0, MAX_TITLE_ROWS + 1)
    .flatMap((line, at) => spacedHeaders(line).map((one) => ({ ...one, at })))
    .find(({ cells }) => isRosterHeader(cells, calledRoster) && !cells.some((cell) => NO_HEADER.test(cell)));
  if (!header) return null;
  // Notes above a list of people would be lost with its title.
  if (!calledRoster && (header.at > 2 || lines.slice(0, header.at).some((line) => /[，。]|\.\s*$/.test(line))))
    return null;
  const rows = lines.slice(header.at + 1).filter((line) => !NO_ROW.test(line));
  const cut = rows.map((row) => header.cuts(row).find((cells) => fitsUnder(header.cells, cells)));
  const table = [header.cells, ...cut].flatMap((cells, i) => (cells ? { line: i + 1, cells } : []));
  const members = fromTable(table, calledRoster);
  const named = members.filter(({ name }) => looksLikeName(name));
  if (!calledRoster && rows.filter((row) => ADDRESS.test(row)).length * 2 <= rows.length) {
    const isPlain = header.cells.every(isPersonal) && !cut.includes(undefined) && named.length * 2 > rows.length;
    return isPlain ? members : null;
  }
  const misfit = rows.find((row, i) => !cut[i] && !/^\s*\S+。\s*$/.test(row))?.trim();
  if (!misfit) return members;
  // With nobody under it, the header was a sentence that has "name" and "email" in it.
  if (named.length === 0 && !header.cells.every(isPersonal)) return null;
  throw new Refusal(
    `名单中“${misfit}”这一行对不上表头的各列。请把空着的格子填上“-”，各列之间至少空两格。`,
    `The roster's row "${misfit}" does not line up with its header. Put "-" in empty cells, and two spaces or more between columns.`,
  );
}

/** Names with no header, perhaps with their addresses, as a mail's recipients are copied. */
function fromList(lines: string[]): RosterEntry[] {
  const entries = lines
    .flatMap((line) => line.split(/[、，;；]/))
    .map((entry) => entry.trim())
    .filter(Boolean);
  const people = entries.map(
    (entry) => /^([\p{L}·'. -]{1,40}?)(?:[\s,<]{1,8}([^\s@<>]+@[^\s@<>]+)>?)?$/u.exec(entry) ?? [],
  );
  const names = people.map(([, name = ""]) => name);
  if (names.includes("") || names.some(isCalledRoster) || names.filter(looksLikeName).length <= names.length / 2)
    return [];
  return people.flatMap(([, name = "", email = ""]) =>
    memberOf([
      ["name", name],
      ["email", email],
    ]),
  );
}

/** The people of a roster, or null when the file is none. Throws a `Refusal` rather than leave out someone without a name. */
export function readRoster(file: TextFile): RosterEntry[] | null {
  const members = [...new Map(membersIn(file).map((member) => [JSON.stringify(member), member])).values()];
  return members.length ? members : null;
}
