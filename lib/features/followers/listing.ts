import 'server-only';
import { pagesOfNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import type { NodeStore } from '@/lib/platform/records/node';

const PAGE = 2000;

export async function everyOne<T>({
  name,
  schema,
}: NodeStore<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const page of pagesOfNodes(name, PAGE))
    all.push(...parseChildren(schema, name, page));
  return all;
}
