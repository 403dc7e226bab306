import { pinyin, polyphonic } from "pinyin-pro";
import { fold } from "./fold";
import type { Person } from "./person";

/** From the surest way of naming someone to the least sure. */
export const FORM_KINDS = ["full", "alias", "given", "nickname"] as const;

/** One way in which a person may be named. */
export interface NameForm {
  kind: (typeof FORM_KINDS)[number];
  /** Folded. */
  text: string;
  /** The pinyin of each character; empty unless the form is all Chinese. */
  sounds: string[];
  name: string;
}

export const TWO_CHARACTER_SURNAME =
  /^(?:欧阳|歐陽|司马|司徒|上官|诸葛|諸葛|东方|皇甫|尉迟|公孙|慕容|令狐|夏侯|长孙|宇文|端木|南宫)(?=.)/;
const TITLES = ["哥", "姐", "总", "工", "老师", "经理", "老板", "博", "博士", "同学", "主任", "教授", "师兄", "师姐"];

export const isChinese = (text: string): boolean => /^\p{Script=Han}+$/u.test(text);

const heard = new Map<string, string[]>();

function readingsOf(character: string): string[] {
  const readings = heard.get(character) ?? polyphonic(character, { toneType: "none", type: "array", v: true }).flat();
  heard.set(character, readings);
  return readings;
}

/** One character's usual pinyin, or the character itself when it has none. */
export const soundOf = (character: string): string => readingsOf(character)[0] ?? character;

/** The dictionary of words is slow to load, so it is asked only when a character can be read in several ways. */
function soundsOf(text: string, surname: "head" | "off" = "off"): string[] {
  const isPlain = [...text].every((character) => new Set(readingsOf(character)).size === 1);
  return isPlain ? [...text].map(soundOf) : pinyin(text, { toneType: "none", type: "array", v: true, surname });
}

type Form = Omit<NameForm, "name">;

const form = (kind: Form["kind"], text: string, sounds = isChinese(text) ? soundsOf(text) : []): Form => ({
  kind,
  text,
  sounds,
});

function chineseForms(full: string, aliases: string[]): Form[] {
  const characters = [...full];
  const cut = TWO_CHARACTER_SURNAME.test(full) ? 2 : 1;
  const sounds = soundsOf(full, "head");
  const [surname, given] = [characters.slice(0, cut).join(""), characters.slice(cut).join("")];
  const [family, personal] = [sounds.slice(0, cut), sounds.slice(cut)];
  const last = characters.at(-1) ?? "";
  const spelt = (...words: string[][]) => form("alias", words.map((word) => word.join("")).join(" "));
  return [
    form("full", full, sounds),
    spelt(family, personal),
    spelt(personal, family),
    ...aliases.filter((alias) => /^[a-z]+$/.test(alias)).map((alias) => spelt([alias], family)),
    ...(personal.length > 1 ? [form("given", given, personal), form("given", personal.join(""))] : []),
    ...(cut > 1 ? [form("nickname", surname, family)] : []),
    ...["小", "老"].map((prefix) => form("nickname", prefix + surname, [...soundsOf(prefix), ...family])),
    ...TITLES.map((title) => form("nickname", surname + title, [...family, ...[...title].map(soundOf)])),
    ...(personal.length > 1 ? TITLES.map((title) => form("nickname", given + title, [])) : []),
    ...[`小${last}`, `阿${last}`, `${last}哥`, `${last}姐`, last + last].map((text) => form("nickname", text, [])),
  ];
}

function latinForms(full: string): Form[] {
  const words = full.split(",").reverse().join(" ").split(" ").filter(Boolean);
  const [first = "", last = ""] = [words[0], words.at(-1)];
  if (words.length < 2) return [];
  const orders = [`${first} ${last}`, `${last} ${first}`, `${last}, ${first}`];
  return [
    ...orders.map((text) => form("alias", text)),
    form("given", first),
    form("nickname", `${first} ${last.charAt(0)}`),
    form("nickname", last),
  ];
}

export function formsOf({ name, aliases }: Person): NameForm[] {
  const written = fold(name).trim();
  // A roster tells namesakes apart as 王伟（测试）, and pads short names as 王　伟.
  const bare = written
    .replace(/\(.*/, "")
    .replace(/(?<=\p{Script=Han}) +/gu, "")
    .trim();
  const known = aliases.map((alias) => fold(alias).trim());
  const derived =
    isChinese(bare) && /^.{2,4}$/u.test(bare) ? chineseForms(bare, known) : [form("full", bare), ...latinForms(bare)];
  const forms = [
    ...derived,
    ...(written === bare ? [] : [form("full", written)]),
    ...known.map((alias) => form("alias", alias)),
  ];
  return forms.filter(({ text }) => text).map((one) => ({ ...one, name }));
}

/** The people whom the surest of these forms name. */
export function surestNames(forms: NameForm[]): string[] {
  const surest = FORM_KINDS.find((kind) => forms.some((one) => one.kind === kind));
  return [...new Set(forms.filter(({ kind }) => kind === surest).map(({ name }) => name))];
}

/** Without the differences that accents lose: zh and z, ing and in, n and l. */
export const blurred = (sound: string): string =>
  sound
    .replace(/^([zcs])h/, "$1")
    .replace(/([ie])ng$/, "$1n")
    .replace(/^n/, "l");

/** Whether speech recognition could have written `text` for this form. Only a long name leaves room for an accent. */
export function soundsLike(text: string, { kind, sounds, text: own }: NameForm): boolean {
  if (text.length !== sounds.length || text.length < 2) return false;
  return sounds.every((sound, i) => {
    const character = text.charAt(i);
    if (character === own.charAt(i)) return true;
    // It is the surname that is misheard in a nickname, not the 小 or the 哥.
    if (kind === "nickname" && i !== Number(/^[小老]/.test(own))) return false;
    return text.length > 2 && kind === "full"
      ? blurred(soundOf(character)) === blurred(sound)
      : soundOf(character) === sound;
  });
}
