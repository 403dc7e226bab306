import { discussion, weekly } from "./minutes";
import { brief, group, personal } from "./reports";
import { status } from "./status";

export const TEMPLATES = {
  weekly,
  discussion,
  personal,
  group,
  brief,
  status,
};

export type TemplateId = keyof typeof TEMPLATES;
