'use client';

import { type ReactNode, useId } from 'react';

interface FileButtonProps {
  accept: string;
  multiple?: boolean;
  onChoose: (...files: [File, ...File[]]) => void;
  /** Draws the button, which calls `open`. */
  children: (open: () => void) => ReactNode;
}

export function FileButton({
  accept,
  multiple,
  onChoose,
  children,
}: FileButtonProps): ReactNode {
  const id = useId();
  return (
    <>
      {children(() => document.getElementById(id)?.click())}
      <input
        id={id}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [file, ...others] = target.files ?? [];
          if (file) onChoose(file, ...others);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
