'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { StateMark } from '@/components/classes/state-mark';
import { Field } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { Empty, Loaded } from '@/components/ui/states';
import type { State } from '@/lib/features/classes/timetable';
import { STATE_WORDS } from '@/lib/features/classes/wording';
import type { Grid, GridRow } from '@/lib/features/mentoring/schema';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { GridTable } from './grid-table';

type Filters = Record<string, (row: GridRow) => boolean>;

function filtersFor(uid: string, rows: GridRow[]): Filters {
  const classes = new Set(rows.flatMap(({ className }) => className || []));
  return {
    Everyone: () => true,
    'Waiting on us': ({ owed }) => owed.length > 0,
    Overdue: ({ overdue }) => overdue > 0,
    'Silent for a month': ({ silent }) => silent,
    'Those I mentor': ({ mentor }) => mentor?.uid === uid,
    ...Object.fromEntries(
      [...classes]
        .sort()
        .map((name) => [
          `Class: ${name}`,
          (row: GridRow) => row.className === name,
        ]),
    ),
  };
}

/** The choice is kept in the address, so that Back from a student's record returns to it. */
function Filtered({ grid: { parts, more } }: { grid: Grid }): ReactNode {
  const rows = parts.flatMap((part) => part.rows);
  const filters = filtersFor(useMember().uid, rows);
  const asked = useSearchParams().get('show') ?? '';
  const show = Object.hasOwn(filters, asked) ? asked : 'Everyone';
  const shown = parts
    .map((part) => ({
      ...part,
      rows: part.rows.filter((row) => filters[show]?.(row)),
    }))
    .filter((part) => part.rows.length > 0);

  if (rows.length === 0) return <Empty>Nobody is studying at present.</Empty>;
  return (
    <div className="flex flex-col gap-6">
      {more && (
        <Notice>
          There are more records than this can show. Those that changed longest
          ago are left out.
        </Notice>
      )}
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="w-80 max-w-full">
          <Field
            as="select"
            label="Show"
            value={show}
            onChange={({ target }) =>
              history.replaceState(
                null,
                '',
                `?${new URLSearchParams({ show: target.value })}`,
              )
            }
          >
            {Object.entries(filters).map(([name, keeps]) => (
              <option key={name} value={name}>
                {name} ({rows.filter(keeps).length})
              </option>
            ))}
          </Field>
        </div>
        <ul
          aria-label="What the marks mean"
          className="flex flex-wrap gap-x-4 gap-y-1 text-base text-muted"
        >
          {(Object.keys(STATE_WORDS) as State[]).map((state) => (
            <li key={state} className="flex items-center gap-1.5">
              <StateMark state={state} /> {STATE_WORDS[state]}
            </li>
          ))}
        </ul>
      </div>
      {shown.length === 0 && <Empty>Nobody.</Empty>}
      {shown.map((part) => (
        <GridTable key={part.program} part={part} />
      ))}
    </div>
  );
}

export function StudentGrid(): ReactNode {
  const grid = useApi<Grid>('/api/students');
  useNudges(() => grid.mutate());
  return <Loaded from={grid}>{(data) => <Filtered grid={data} />}</Loaded>;
}
