"use client";

import { Check } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import {
  type ComponentProps,
  cloneElement,
  type FocusEvent,
  type ReactElement,
  type ReactNode,
  useRef,
  useState,
} from "react";

interface MenuProps {
  trigger: ReactElement<ComponentProps<"button">>;
  align?: "start" | "end";
  children: ReactNode;
}

/** Only a button until its first use: a long document has a thousand menus, and Radix has each one hear every key. */
export function Menu({ trigger, align = "end", children }: MenuProps) {
  const [used, setUsed] = useState(false);
  const openedByKey = useRef(false);

  function open(byKey: boolean) {
    openedByKey.current = byKey;
    setUsed(true);
  }

  /** Radix does this itself after any key that it was there to hear. */
  function enter({ currentTarget }: FocusEvent<HTMLElement>) {
    if (!openedByKey.current) return;
    openedByKey.current = false;
    currentTarget.querySelector<HTMLElement>("[role^=menuitem]")?.focus();
  }

  if (!used) {
    return cloneElement(trigger, {
      "aria-haspopup": "menu",
      "aria-expanded": false,
      onClick: ({ detail }) => open(detail === 0),
      onKeyDown(event) {
        if (event.key !== "ArrowDown" || event.altKey) return;
        event.preventDefault();
        open(true);
      },
    });
  }
  return (
    <Radix.Root modal={false} defaultOpen>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="floating max-h-96 min-w-40 overflow-y-auto outline-none"
          onFocus={enter}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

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
