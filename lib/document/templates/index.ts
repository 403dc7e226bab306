import { discussion, weekly } from "./minutes";
import { brief, group, personal } from "./reports";

export const TEMPLATES = {
  weekly,
  discussion,
  personal,
  group,
  brief,
};

export type TemplateId = keyof typeof TEMPLATES;
