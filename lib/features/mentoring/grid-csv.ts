import 'server-only';
import { stringify } from 'csv-stringify/sync';
import { STATE_WORDS } from '@/lib/features/classes/wording';
import { STAGE_WORDS } from '@/lib/features/studies/wording';
import { logLine } from '@/lib/platform/audit/server';
import { readContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { emit } from '@/lib/platform/records/sequel';
import { found } from '@/lib/shared/errors';
import { dayIn } from '@/lib/shared/time/day';
import { gridFor } from './grid';

const HEADINGS = [
  'Name',
  'Stage',
  'Class',
  'Mentor',
  'Waiting on us',
  'Overdue',
  'Silent',
  'Last heard from',
];

export async function gridCsv(actor: Actor, program: string): Promise<string> {
  const { name, columns, rows } = found(
    (await gridFor(actor)).parts.find((part) => part.program === program),
    'Nobody is studying in that program.',
  );
  const { timeZone } = (await readContent()).community;
  const lines = rows.map((row) => [
    row.name,
    STAGE_WORDS[row.stage].label,
    row.className,
    row.mentor?.name ?? '',
    row.owed.join(', '),
    row.overdue,
    row.silent ? 'Yes' : 'No',
    dayIn(row.lastHeard, timeZone),
    ...columns.map((_, at) => {
      const cell = row.cells[at];
      if (!cell) return '';
      const dated =
        cell.due && cell.state !== 'done' && cell.state !== 'waiting';
      return STATE_WORDS[cell.state] + (dated ? ` (${cell.due})` : '');
    }),
  ]);
  await emit(logLine(actor, `exported the students of “${name}”`));
  // Excel needs the byte order mark to read Greek, and would run a cell that looks like a formula.
  return stringify(
    [[...HEADINGS, ...columns.map(({ title }) => title)], ...lines],
    {
      bom: true,
      escape_formulas: true,
      quoted: true,
      record_delimiter: 'windows',
    },
  );
}
