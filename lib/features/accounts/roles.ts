import type { Phrase } from "@/lib/language/phrase";
import type { Role } from "@/lib/platform/permissions";

export const ROLES = ["member", "editor", "owner"] as const satisfies Role[];

export const ROLE_WORDS: Record<Role, Phrase> = {
  member: ["成员", "Member"],
  editor: ["编辑", "Editor"],
  owner: ["所有者", "Owner"],
};
