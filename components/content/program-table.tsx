import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { formatTuition } from '@/lib/platform/content/program-wording';
import { offeredIn } from '@/lib/platform/content/programs';
import { readContent } from '@/lib/platform/content/read';
import { Sample } from './sample';
import { TuitionStatement } from './statements';
import { WorkInBrief } from './work';

export async function ProgramTable(): Promise<ReactNode> {
  const programs = offeredIn(await readContent());
  return (
    <>
      <table className="comparison" aria-label="The programs compared">
        <thead>
          <tr>
            <th scope="col">Program</th>
            <th scope="col">Award</th>
            <th scope="col">Work</th>
            <th scope="col">Cost</th>
          </tr>
        </thead>
        <tbody>
          {programs.map((program) => (
            <tr key={program.id}>
              <th scope="row">
                <Link href={program.path}>{program.name}</Link>
              </th>
              <td data-label="Award">
                {program.award}
                <Sample when={program.awardIsSample} of="title" />
              </td>
              <td data-label="Work">
                <WorkInBrief program={program} />
              </td>
              <td data-label="Cost">{formatTuition(program.tuition)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="note">
        <TuitionStatement />
      </div>
    </>
  );
}
