// One made-up exchange for each call. From instructions alone, a small model copies their placeholders and their language.
import { type Language, translator } from "@/lib/language/phrase";

const TALK = {
  zh: `--
1 何远:外面雨真大，都没带伞吧？
2 许宁:发票模块昨天已经上线了。
3 何远:好。许宁这次测得很细，值得表扬。
4 仓库那边盘点老对不上，差了四十多件。
5 陶乐:是扫码枪漏记。
6 何远:那陶乐你把扫码枪换掉，周五之前，P 一。
7 陶乐:行。
8 何远:以后盘点一律两个人做，就这么定了。
9 许宁:中午吃什么？`,
  en: `--
1 Ann:Quite some rain out there.
2 Bo:The invoice module went live yesterday.
3 Ann:Good. Bo tested it very carefully, well done.
4 The stock count keeps coming out wrong, by over forty items.
5 Cy:The barcode scanner skips some.
6 Ann:Then Cy, replace the scanner by Friday, it is a P1.
7 Cy:Okay.
8 Ann:From now on two people do every count, that is settled.
9 Bo:What is for lunch?`,
};

export function scanExample(language: Language, withGist: boolean) {
  const t = translator(language);
  const [bo, cy] = [t("许宁", "Bo"), t("陶乐", "Cy")];
  const gist = t("发票模块已上线；盘点有误差，将更换扫码枪。", "Invoices are live. The scanner will be replaced.");
  const found = [
    { k: "done", s: [2], t: t("发票模块", "Invoice module"), d: t("已上线", "Went live"), o: [bo] },
    { k: "praise", s: [3], d: t("测试做得很细", "Tested very carefully"), o: [bo] },
    {
      k: "problem",
      s: [4, 5],
      t: t("盘点对不上", "Wrong stock count"),
      d: t("扫码枪漏记，差 40 多件", "The scanner skips over 40 items"),
    },
    {
      k: "task",
      s: [6, 7],
      t: t("更换扫码枪", "Replace the scanner"),
      o: [cy],
      p: "P1",
      w: t("周五之前", "by Friday"),
    },
    { k: "decision", s: [8], d: t("盘点一律由两人进行", "Two people do every stock count") },
  ];
  const topics = [t("发票模块", "Invoice module"), t("仓库盘点", "Stock count")];
  return { prompt: TALK[language], answer: { topics, ...(withGist && { gist }), found } };
}

const REPORT = {
  zh: `1 许宁:发票模块（P0）周三上线了。
2 对账脚本写了一半。
3 测试库老是连不上，先用本地库顶着。
4 下周做退货单，周四前。`,
  en: `1 Bo:The invoice module (P0) went live on Wednesday.
2 The audit script is half written.
3 The test database keeps dropping, so I use a local one for now.
4 Next week I will do the returns form, by Thursday.`,
};

export function proseExample(language: Language) {
  const t = translator(language);
  const found = [
    { k: "done", s: [1], t: t("发票模块", "Invoice module"), d: t("周三上线", "Went live on Wednesday"), p: "P0" },
    { k: "in_progress", s: [2], t: t("对账脚本", "Audit script"), d: t("写了一半", "Half written") },
    { k: "problem", s: [3], t: t("测试库连不上", "The test database drops"), f: [t("暂用本地库", "Use a local one")] },
    { k: "task", s: [4], t: t("退货单", "Returns form"), w: t("周四前", "by Thursday") },
  ];
  return { prompt: REPORT[language], answer: { found } };
}

export function overviewExample(language: Language, withSummary: boolean) {
  const { topics, gist } = scanExample(language, true).answer;
  const titled = topics.map((t) => ({ t }));
  if (!withSummary) return { prompt: topics.join(", "), answer: { topics: titled } };
  return { prompt: `${topics.join(", ")} | ${gist}`, answer: { summary: gist, topics: titled } };
}

export const COMPOSE_EXAMPLES = {
  progress: {
    prompt:
      "1 open Bo|Invoice module\n2 open Cy|Stock count\n3 report done Bo|Invoicing goes live\n4 report done Bo|Audit script",
    answer: { merge: [[1, 3]] },
  },
  tasks: {
    prompt:
      "1 plan Bo|Returns form\n2 plan Bo|Audit script\n3 task Cy|Print posters\n4 task Bo|Build the form for returns\n5 undo No posters after all",
    answer: { merge: [[1, 4]], drop: [{ id: 3, why: "cancelled" }] },
  },
  problems: {
    prompt:
      "1 reported problem Cy|Counts do not match\n2 problem The test database drops\n3 problem Wrong stock count\n4 task Cy|Replace the stock scanner",
    answer: { merge: [[1, 3]], edit: [{ id: 1, by: [4] }] },
  },
  decisions: {
    prompt: "1 decision Count stock daily\n2 decision Invoices are sent as PDF\n3 undo Stock is still counted weekly",
    answer: { drop: [{ id: 1, why: "cancelled" }] },
  },
};

export const CHECK_EXAMPLE = {
  prompt: `${TALK.en}\n#1 task|Cy|Replace the scanner [6,7]\n#2 decision|Two people do every count [8]\n#3 done|Cy|Invoice module [2]`,
  answer: { wrong: [{ id: 3, why: "person" }] },
};
