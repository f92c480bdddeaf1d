import type { ReactNode } from 'react';
import { ParishNames } from '@/components/parishes/parish-names';
import { readContent } from '@/lib/platform/content/read';
import { named } from '@/lib/platform/content/content';
import { Sample } from './sample';

export async function FactList({ name }: { name: string }): Promise<ReactNode> {
  const content = await readContent();
  if (name === 'parishes') return <ParishNames parishes={content.parishes} />;
  const list = named(
    content,
    content.seminary.lists[name],
    `content/seminary.ts has no list named "${name}"`,
  );
  if (!list?.entries) return null;
  const { entries, sample } = list;
  return (
    <div className="entries" id={name}>
      <Sample when={sample} of="list, to be confirmed" />
      <ul>
        {entries.map((entry) => (
          <li key={entry.name}>
            <strong>{entry.name}</strong>
            {entry.note && <p>{entry.note}</p>}
          </li>
        ))}
      </ul>
    </div>
  );
}
