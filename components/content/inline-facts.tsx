import type { ReactNode } from 'react';
import { readContent } from '@/lib/platform/content/read';
import { Sample } from './sample';

export async function CommunityName(): Promise<ReactNode> {
  const { community } = await readContent();
  return community.name;
}

export async function AuthorisingState(): Promise<ReactNode> {
  const { seminary } = await readContent();
  return (
    <>
      {seminary.state.name}
      <Sample when={seminary.state.sample} of="state" />
    </>
  );
}

export async function BookCount(): Promise<ReactNode> {
  const { books: reading } = await readContent();
  const withPdf = reading.books.filter(({ pdf }) => pdf);
  return (
    <>
      {`${reading.books.length} titles, ${withPdf.length} with a PDF`}
      <Sample when={reading.sample} of="selection" />
    </>
  );
}
