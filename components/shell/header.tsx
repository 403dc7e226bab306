"use client";

import { ChevronsUpDown, Plus } from "lucide-react";
import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { useEffect } from "react";
import { InboxIcon } from "@/components/inbox/inbox-icon";
import { SearchButton } from "@/components/search/search-button";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Menu, MenuChoice, MenuItem, MenuRule } from "@/components/ui/menu";
import { useTeam } from "@/components/ui/team";
import type { Phrase } from "@/lib/language/phrase";
import { remember } from "./preference";
import { UserMenu } from "./user-menu";

const PLACES: [path: string, Phrase][] = [
  ["", ["会议", "Meetings"]],
  ["/tasks", ["任务", "Tasks"]],
  ["/reports", ["周报", "Reports"]],
  ["/settings", ["设置", "Settings"]],
];

interface Props {
  teams: { id: string; name: string }[];
  user: string;
  /** How many things are in the inbox. Null for those who have none. */
  waiting: number | null;
}

export function Header({ teams, user, waiting }: Props) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const home = `/t/${team.id}`;
  const place = usePathname()
    .slice(home.length)
    .replace(/^\/meetings.*/, "")
    .replace(/^\/ideas/, "/tasks");
  useEffect(() => remember("team", team.id), [team.id]);
  const switcher = (
    <Button
      look="quiet"
      className="-ml-3 max-w-52 text-ink!"
      aria-label={t(`切换团队：${team.name}`, `Switch team: ${team.name}`)}
    >
      <span className="truncate font-semibold">{team.name}</span>
      <ChevronsUpDown className="text-muted" />
    </Button>
  );
  return (
    <header className="flex flex-wrap items-center gap-x-3 border-b px-4 py-1.5 sm:px-6 print:hidden">
      <Menu trigger={switcher} align="start">
        {teams.map(({ id, name }) => (
          <MenuChoice key={id} checked={id === team.id} onSelect={() => router.push(`/t/${id}`)}>
            {name}
          </MenuChoice>
        ))}
        <MenuRule />
        <MenuItem href="/teams/new">
          <Plus />
          {t("新建团队", "New team")}
        </MenuItem>
      </Menu>
      <nav aria-label={t("主导航", "Main")} className="order-last -ml-3 flex w-full sm:order-none sm:ml-0 sm:w-auto">
        {PLACES.map(([path, words]) => (
          <Link
            key={path}
            href={home + path}
            aria-current={(path ? place.startsWith(path) : !place) ? "page" : undefined}
            className="rounded-lg px-3 py-1.5 text-sm text-muted hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink"
          >
            {t(...words)}
          </Link>
        ))}
      </nav>
      <div className="ml-auto flex items-center gap-1">
        <SearchButton />
        {waiting !== null && <InboxIcon counted={waiting} />}
        <UserMenu name={user} />
      </div>
    </header>
  );
}
