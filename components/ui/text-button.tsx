import type { ComponentProps, ReactNode } from 'react';

/** For the small acts under each entry of a long list, where rows of buttons would outweigh the words. */
export function TextButton(props: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      {...props}
      className="min-h-11 min-w-11 px-1 text-base link"
    />
  );
}
