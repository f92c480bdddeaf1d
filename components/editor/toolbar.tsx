import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
} from 'react';

const buttonsIn = (bar: HTMLElement | null): HTMLButtonElement[] =>
  [...(bar?.querySelectorAll('button') ?? [])].filter(
    (button) => button.offsetParent,
  );

/** One stop for Tab, with the arrow keys between its buttons. A press leaves the cursor, and a phone's keyboard, in the text. */
export function Toolbar({
  label,
  ...props
}: ComponentProps<'div'> & { label: string }): ReactNode {
  const bar = useRef<HTMLDivElement>(null);

  // Which buttons show depends on the width and the cursor, so only the page knows the first.
  function placeStop(): void {
    const buttons = buttonsIn(bar.current);
    const stop = buttons.find((it) => it === document.activeElement);
    for (const button of bar.current?.querySelectorAll('button') ?? [])
      button.tabIndex = button === (stop ?? buttons[0]) ? 0 : -1;
  }
  useEffect(placeStop);

  function move(event: KeyboardEvent): void {
    const buttons = buttonsIn(bar.current);
    const at = buttons.findIndex((button) => button === event.target);
    const to = {
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      Home: 0,
      End: -1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to % buttons.length)?.focus();
  }

  return (
    <div
      {...props}
      ref={bar}
      role="toolbar"
      aria-label={label}
      onKeyDown={move}
      onFocus={placeStop}
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
