import { type ReactNode, useState } from 'react';
import { StateMark } from '@/components/classes/state-mark';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { STATE_WORDS } from '@/lib/features/classes/wording';
import type { GridPart, GridRow } from '@/lib/features/mentoring/schema';
import { download } from '@/lib/platform/http/download';
import { routes } from '@/lib/shared/routes';
import { formatDay, formatLocal } from '@/lib/shared/time/format';

/** Those who need the faculty most come first, so the rest can wait for a press. */
const SHOWN_AT_FIRST = 25;

/** Headings are turned on their side, unless a wide screen has room for them. */
const MOST_LEVEL = 6;
const LEVEL =
  'lg:max-w-32 lg:rotate-0 lg:whitespace-normal lg:[writing-mode:horizontal-tb]';

const NAME_COLUMN =
  'sticky left-0 w-44 min-w-44 border-r border-line bg-surface px-3 text-left font-normal sm:w-72 sm:min-w-72';

/** In words too, so that a phone need not scroll across to learn them. */
function Needs({ row }: { row: GridRow }): ReactNode {
  const {
    owed,
    overdue,
    silent,
    lastHeard,
    suspended,
    className,
    mentor,
    stage,
  } = row;
  const late = [
    overdue > 0 && `${overdue} overdue`,
    silent && `Silent since ${formatLocal(lastHeard, 'date')}`,
    suspended && 'Suspended',
  ].filter(Boolean);
  const facts = [
    className,
    mentor ? `Mentor: ${mentor.name}` : stage !== 'applied' && 'No mentor',
  ];
  return (
    <div className="-mt-1.5 pb-2 text-sm">
      {owed.length > 0 && (
        <p className="font-semibold text-accent">
          Waiting on us: {owed.join(', ').toLowerCase()}
        </p>
      )}
      {late.length > 0 && (
        <p className="font-semibold text-danger">{late.join(' · ')}</p>
      )}
      <p className="text-muted max-sm:hidden">
        {facts.filter(Boolean).join(' · ')}
      </p>
    </div>
  );
}

function Cell({
  cell,
}: {
  cell: GridRow['cells'][number] | undefined;
}): ReactNode {
  if (!cell) return <td />;
  const label =
    STATE_WORDS[cell.state] + (cell.due ? ` (${formatDay(cell.due)})` : '');
  return (
    <td title={label} className="px-1.5 text-center">
      <StateMark state={cell.state} label={label} />
    </td>
  );
}

export function GridTable({
  part: { program, name, columns, rows },
}: {
  part: GridPart;
}): ReactNode {
  const [all, setAll] = useState(false);
  const shown = all ? rows : rows.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="flex flex-col gap-3">
      <h2 className="text-2xl">{name}</h2>
      <div
        role="region"
        aria-label={`Students of ${name}`}
        tabIndex={0}
        className="relative overflow-x-auto card"
      >
        <table className="w-full text-base leading-snug">
          <thead>
            <tr>
              <th
                scope="col"
                className={`${NAME_COLUMN} py-2 align-bottom text-muted`}
              >
                Student
              </th>
              {columns.map(({ key, kind, title }, at) => (
                <th
                  key={key}
                  scope="col"
                  title={title}
                  className={`py-2 align-bottom text-sm ${kind === 'work' ? 'font-semibold' : 'font-normal'}`}
                >
                  <span
                    className={`inline-block max-h-36 rotate-180 truncate align-bottom [writing-mode:vertical-rl] ${columns.length > MOST_LEVEL ? 'sm:max-h-52' : LEVEL}`}
                  >
                    {at + 1}. {title}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.id} className="border-t border-line">
                <th scope="row" className={`${NAME_COLUMN} wrap-anywhere`}>
                  <Link
                    href={routes.enrolment(row.id)}
                    className="block py-3 link"
                  >
                    <bdi>{row.name}</bdi>
                  </Link>
                  <Needs row={row} />
                </th>
                {columns.map(({ key }, at) => (
                  <Cell key={key} cell={row.cells[at]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ButtonRow>
        {shown.length < rows.length && (
          <Button look="secondary" onClick={() => setAll(true)}>
            Show all {rows.length}
          </Button>
        )}
        <ActionButton
          aria-label={`Export all as CSV: ${name}`}
          action={() =>
            download(
              `/api/students/export?program=${program}`,
              `students-${program}.csv`,
            )
          }
        >
          Export all as CSV
        </ActionButton>
      </ButtonRow>
    </section>
  );
}
