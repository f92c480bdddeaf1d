import type { ReactNode } from 'react';

/** A part of a student's card, under a heading of its own. */
export function CardPart({
  title,
  children,
}: {
  title: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="flex flex-col gap-3 border-t border-line pt-4 print:hidden">
      <h3 className="text-lg font-semibold">{title}</h3>
      {children}
    </section>
  );
}
