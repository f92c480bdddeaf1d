import type { ReactNode } from 'react';
import { listNamed } from '@/lib/platform/content/seminary';
import { Sample } from './sample';

export function FactList({ name }: { name: string }): ReactNode {
  const { entries, sample } = listNamed(name);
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
