import { Refusal } from "@/lib/language/phrase";
import type { Role, Team } from "./generated/client";

export type { Role, Team };

/** An account, in one of its teams. */
export interface Viewer {
  userId: string;
  name: string;
  role: Role;
  team: Team;
  /** Their own line of the roster. */
  member: { id: string; name: string } | null;
}

const ROLES_WITH = {
  /** Published documents, tasks and their own reports. */
  read: ["owner", "editor", "member"],
  /** Drafts, sources, the roster, publishing and sending. */
  edit: ["owner", "editor"],
  /** Accounts, channels and the team itself. */
  manage: ["owner"],
} satisfies Record<string, Role[]>;

export type Permission = keyof typeof ROLES_WITH;

export const can = ({ role }: { role: Role }, permission: Permission): boolean =>
  ROLES_WITH[permission].some((allowed) => allowed === role);

/** The one answer both for what does not exist and for what is someone else's. */
export function refuseAccess(): never {
  throw new Refusal("找不到该内容，或你没有权限。", "Not found, or you have no access to it.");
}
