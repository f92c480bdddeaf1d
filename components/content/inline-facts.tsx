import type { ReactNode } from 'react';
import { reading } from '@/lib/platform/content/books';
import { community } from '@/lib/platform/content/community';
import { seminary } from '@/lib/platform/content/seminary';
import { Sample } from './sample';

export function CommunityName(): ReactNode {
  return community.name;
}

export function AuthorisingState(): ReactNode {
  return (
    <>
      {seminary.state.name}
      <Sample when={seminary.state.sample} of="state" />
    </>
  );
}

export function BookCount(): ReactNode {
  const withPdf = reading.books.filter(({ pdf }) => pdf);
  return (
    <>
      {`${reading.books.length} titles, ${withPdf.length} with a PDF`}
      <Sample when={reading.sample} of="selection" />
    </>
  );
}
