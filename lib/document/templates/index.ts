import { discussion, weekly } from "./minutes";
import { brief, group, personal } from "./reports";
import { acceptance, deliverable, prd } from "./secretary";
import { status } from "./status";

export const TEMPLATES = {
  weekly,
  discussion,
  prd,
  deliverable,
  acceptance,
  personal,
  group,
  brief,
  status,
};

export type TemplateId = keyof typeof TEMPLATES;
