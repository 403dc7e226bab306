import { expect, test } from "vitest";
import { applyGlossary } from "./glossary";
import { looksLikeName } from "./name-shape";
import { isNumberedSpeaker, nameResolver } from "./names";

const person = (name, ...aliases) => ({ name, role: "", aliases });
const team = [
  person("郁思桐"),
  person("林岚", "Leo"),
  person("周屹"),
  person("高峰"),
  person("欧阳晴"),
  person("Renée Ott"),
  person("Will Ek"),
];
const { match, mentions } = nameResolver(team);
const named = (text) => mentions(text).map(({ written, names }) => `${written}=${names}`);

test.each([
  ["于思彤", "郁思桐"],
  ["思桐", "郁思桐"],
  ["小于", "郁思桐"],
  ["郁老师", "郁思桐"],
  ["后端-林岚", "林岚"],
  ["平台部林岚", "林岚"],
  ["林岚后端", "林岚"],
  ["林嵐", "林岚"],
  ["🌙林 岚", "林岚"],
  ["Lan Lin", "林岚"],
  ["Leo Lin (Infra)", "林岚"],
  ["周屹（测试组）", "周屹"],
  ["屹哥", "周屹"],
  ["欧阳", "欧阳晴"],
  ["Ott, Renee", "Renée Ott"],
  ["renée", "Renée Ott"],
])("%s is %s", (written, name) => expect(match(written)).toEqual([name]));

test.each(["说话人 2", "王思桐", "林岚岚", "林岚的助理", "Renée Smith", ""])("%j is nobody", (written) => {
  expect(match(written)).toEqual([]);
});

test("a misheard name and a nickname are one person", () => {
  expect(named("于思彤先说，然后小郁补一下文档")).toEqual(["于思彤=郁思桐", "小郁=郁思桐"]);
});

test("a nickname that fits two members gives both, to be asked about", () => {
  const two = nameResolver([person("郁思桐"), person("郁航")]);
  expect(two.match("小郁")).toEqual(["郁思桐", "郁航"]);
  expect(two.mentions("让小郁看看")[0].names).toEqual(["郁思桐", "郁航"]);
});

test("an alias settles a nickname", () => {
  expect(nameResolver([person("郁思桐"), person("郁航", "小郁")]).match("小郁")).toEqual(["郁航"]);
});

test("a speaker's alias and a mention with a department are one person", () => {
  expect([match("Leo"), match("@林岚-后端")]).toEqual([["林岚"], ["林岚"]]);
  expect(mentions("@林岚-后端 压测你来")).toEqual([{ written: "林岚", index: 1, names: ["林岚"] }]);
});

test.each([
  "周一你把报告发我",
  "延迟小于三秒",
  "晚高峰流量大",
  "本周总共三个",
  "Will it ship? It will.",
  "Leonard left",
])("%s names nobody", (text) => expect(mentions(text)).toEqual([]));

test("everyday words are names when someone is addressed", () => {
  expect(named("小于你来，让高峰看看, ask Will")).toEqual(["小于=郁思桐", "高峰=高峰", "Will=Will Ek"]);
});

test("numbered speakers", () => {
  expect(["说话人 2", "發言人1", "[SPEAKER_00]", "Speaker B", "0"].filter((one) => !isNumberedSpeaker(one))).toEqual(
    [],
  );
  expect(["林岚", "Room 2 - Oslo", "林岚2"].filter(isNumberedSpeaker)).toEqual([]);
});

test("names are told from other short words without a roster", () => {
  const words = ["林岚", "张三", "欧阳晴", "Ann Lee", "周报", "方案", "安全组", "Platform Team"];
  expect(words.filter(looksLikeName)).toEqual(words.slice(0, 4));
});

test("a glossary corrects whole terms once, and leaves right ones", () => {
  const entries = [
    { heard: "瑞迪斯", term: "Redis" },
    { heard: "rag", term: "RAG" },
    { heard: "灰度", term: "灰度发布" },
    { heard: "c++", term: "$&" },
  ];
  expect(applyGlossary("瑞迪斯 storage rag 灰度 灰度发布 C++", entries)).toBe("Redis storage RAG 灰度发布 灰度发布 $&");
});
