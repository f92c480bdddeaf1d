import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { formatTuition } from '@/lib/platform/content/program-wording';
import { offeredIn } from '@/lib/platform/content/programs';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { WorkInBrief } from './work';

export async function ProgramChoices(): Promise<ReactNode> {
  const programs = offeredIn(await readContent());
  return (
    <div className="entries">
      <ul>
        {programs.map((program) => (
          <li key={program.id}>
            <Link
              href={routes.applyFor(program.id)}
              className="inline-block py-2 text-xl"
            >
              Apply for {program.name}
            </Link>
            <p>
              <WorkInBrief program={program} />
            </p>
            <p>{formatTuition(program.tuition)}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
