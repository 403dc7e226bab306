"use client";

import { createContext, type ReactNode, use } from "react";
import type { Role } from "@/lib/platform/permissions";

export interface CurrentTeam {
  id: string;
  name: string;
  timeZone: string;
  sample: boolean;
  role: Role;
  /** The viewer's name on the roster. */
  member: string | null;
}

const TeamContext = createContext<CurrentTeam | null>(null);

export const TeamProvider = ({ team, children }: { team: CurrentTeam; children: ReactNode }) => (
  <TeamContext value={team}>{children}</TeamContext>
);

export function useTeam(): CurrentTeam {
  const team = use(TeamContext);
  if (!team) throw new Error("Not inside a team's pages.");
  return team;
}
