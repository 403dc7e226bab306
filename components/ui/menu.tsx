"use client";

import { Check } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactNode } from "react";

interface MenuProps {
  /** A button. */
  trigger: ReactNode;
  align?: "start" | "end";
  children: ReactNode;
}

export const Menu = ({ trigger, align = "end", children }: MenuProps) => (
  <Radix.Root modal={false}>
    <Radix.Trigger asChild>{trigger}</Radix.Trigger>
    <Radix.Portal>
      <Radix.Content
        align={align}
        sideOffset={4}
        collisionPadding={8}
        className="floating max-h-96 min-w-40 overflow-y-auto outline-none"
      >
        {children}
      </Radix.Content>
    </Radix.Portal>
  </Radix.Root>
);

const ITEM = "flex cursor-pointer items-center gap-2 rounded-lg px-2.5 py-1.5 outline-none data-highlighted:bg-hover";

/** With `href`, it is a plain link, which suits downloads. */
export const MenuItem = ({
  href,
  onSelect,
  children,
}: {
  href?: string;
  onSelect?: () => void;
  children: ReactNode;
}) => (
  <Radix.Item className={ITEM} onSelect={onSelect} asChild={href !== undefined}>
    {href === undefined ? children : <a href={href}>{children}</a>}
  </Radix.Item>
);

interface ChoiceProps {
  checked: boolean;
  onSelect: () => void;
  /** The menu stays open, for choosing several. */
  several?: boolean;
  children: ReactNode;
}

export const MenuChoice = ({ checked, onSelect, several, children }: ChoiceProps) => (
  <Radix.CheckboxItem
    className={ITEM}
    checked={checked}
    onCheckedChange={onSelect}
    onSelect={(event) => several && event.preventDefault()}
  >
    {children}
    <Check className={`ml-auto ${checked ? "" : "invisible"}`} />
  </Radix.CheckboxItem>
);

export const MenuLabel = ({ children }: { children: ReactNode }) => (
  <Radix.Label className="px-2.5 py-1 text-xs text-muted">{children}</Radix.Label>
);

export const MenuRule = () => <Radix.Separator className="my-1 border-t" />;
