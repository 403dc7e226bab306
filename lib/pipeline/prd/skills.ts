import { fold } from "@/lib/language/fold";
import { termsOf } from "@/lib/language/likeness";

/** The signs are all that tells C from C++ and C#. */
const termsIn = (text: string) => termsOf(fold(text).replaceAll("+", "plus").replaceAll("#", "sharp"));

/** Whether every word of the skill is in the text: 后端 is in 后端开发, but Java is not in JavaScript. */
export function mentionsSkill(text: string, skill: string): boolean {
  const [said, wanted] = [termsIn(text), termsIn(skill)];
  return wanted.length > 0 ? wanted.every((term) => said.includes(term)) : text === skill;
}

/** The needed skills that someone has, under a broader or a narrower name. */
export const skillsMet = (needed: string[], held: string[]): string[] =>
  needed.filter((skill) => held.some((own) => mentionsSkill(own, skill) || mentionsSkill(skill, own)));
