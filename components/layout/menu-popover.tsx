import { Popover, PopoverButton, PopoverPanel } from '@headlessui/react';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { MenuEntries } from './menu-entries';

interface MenuPopoverProps {
  button: Pick<
    ComponentProps<'button'>,
    'aria-label' | 'className' | 'children'
  >;
  entries: ComponentProps<typeof MenuEntries>;
}

export default function MenuPopover({
  button,
  entries,
}: MenuPopoverProps): ReactNode {
  const opener = useRef<HTMLButtonElement>(null);
  // It is drawn because its stand-in was pressed.
  useEffect(() => {
    if (opener.current?.ariaExpanded === 'false') opener.current.click();
  }, []);
  return (
    <Popover>
      <PopoverButton ref={opener} {...button} />
      <PopoverPanel
        as="nav"
        aria-label="Members"
        className="absolute top-full right-0 z-20 mt-2 max-h-[calc(100dvh-5rem-var(--bottom-bar))] w-72 overflow-y-auto card p-2 shadow-xl"
      >
        <MenuEntries {...entries} />
      </PopoverPanel>
    </Popover>
  );
}
