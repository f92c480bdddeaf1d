import type { ComponentProps, ReactNode } from 'react';
import { sourceSet } from '@/lib/features/pictures/picture';

// What posts and pages draw alike.

export function Picture({
  src,
  alt,
  width,
  height,
}: ComponentProps<'img'>): ReactNode {
  return (
    <img
      {...{ src, width, height }}
      alt={alt}
      srcSet={sourceSet({ url: String(src), width: Number(width) })}
      sizes="(min-width: 720px) 680px, 100vw"
      loading="lazy"
    />
  );
}

/** It takes the focus so that a keyboard can scroll it. */
export function FramedTable(props: ComponentProps<'table'>): ReactNode {
  return (
    <div role="group" aria-label="Table" tabIndex={0} className="table-frame">
      <table {...props} />
    </div>
  );
}
