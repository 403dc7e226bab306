import { discussion, weekly } from "./minutes";

export const TEMPLATES = {
  weekly,
  discussion,
};

export type TemplateId = keyof typeof TEMPLATES;
