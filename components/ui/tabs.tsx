"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";

const tabClass = (current: boolean) =>
  `-mb-px border-b-2 py-2 text-sm whitespace-nowrap ${current ? "border-ink font-semibold" : "border-[#0000] text-muted hover:text-ink"}`;

/** Tabs within a page. */
export function Tabs<T extends string>({
  tabs,
  value,
  onChange,
}: {
  tabs: [T, string][];
  value: T;
  onChange: (tab: T) => void;
}) {
  return (
    <div role="tablist" className="flex gap-5 border-b">
      {tabs.map(([tab, label]) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === value}
          className={tabClass(tab === value)}
          onClick={() => onChange(tab)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** Tabs that are pages. */
export function PageTabs({ label, tabs }: { label: string; tabs: [href: string, label: string][] }) {
  const path = usePathname();
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-5 border-b">
      {tabs.map(([href, text]) => (
        <Link
          key={href}
          href={href}
          aria-current={href === path ? "page" : undefined}
          className={tabClass(href === path)}
        >
          {text}
        </Link>
      ))}
    </nav>
  );
}
