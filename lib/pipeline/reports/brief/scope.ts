import { fold, pattern } from "@/lib/language/fold";
import { clausesOf, PLANNED, withoutStop } from "../cues";

const NO_PROGRESS = pattern("")`
  议程|(?:参加|召开|组织|主持|开)了?[^,]{0,6}(?:组会|周会|例会|个会|团建|培训)|讨论了?[^,]{0,6}(?:方向|安排)|(?:请了?[^,]{0,3}假|调休|[办填交]了?报销单?)(?:[一半两][天日])?了?[,。;]?$
  |稳步推进|有序推进|再接再厉|继续努力|加油|持续发力|奠定[^,]{0,8}基础|打下[^,]{0,8}基础|圆满|成效显著|迈[出上][^,]{0,4}[步阶]
  |[未没]有?(?:提供|记录|给出|注明)[^,]{0,4}(?:数据|指标|结果|模型|细节)|暂?无(?:具体|相关)?(?:数据|指标)|(?:材料|信息|记录)(?:不足|有限|中?未)
  |\b(?:agenda|attended|steady progress|keep up|no (?:data|metrics) (?:was |were )?(?:given|provided|available)|not (?:provided|recorded))\b`;

export const isOutOfScope = (sentence: string): boolean =>
  clausesOf(fold(sentence)).some((clause) => PLANNED.test(clause) || NO_PROGRESS.test(clause));

/** Without its plans, agendas, slogans and remarks on missing data. */
export const inScope = (sentence: string): string =>
  withoutStop(
    clausesOf(sentence)
      .filter((clause) => !isOutOfScope(clause))
      .join(""),
  );
