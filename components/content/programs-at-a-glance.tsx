import type { ReactNode } from 'react';
import type { Program } from '@/lib/platform/content/program-schema';
import { formatTuition } from '@/lib/platform/content/program-wording';
import { AtAGlance, Row } from './at-a-glance';
import { Sample } from './sample';
import { TuitionStatement } from './statements';
import { WorkInBrief } from './work';

export function ProgramsAtAGlance({
  programs,
}: {
  programs: Program[];
}): ReactNode {
  const costs = new Set(programs.map(({ tuition }) => formatTuition(tuition)));
  return (
    <AtAGlance>
      <Row label="Award">
        <ul>
          {programs.map(({ id, award, awardIsSample }) => (
            <li key={id}>
              {award}
              <Sample when={awardIsSample} of="title" />
            </li>
          ))}
        </ul>
      </Row>
      <Row label="Work">
        <ul>
          {programs.map((program) => (
            <li key={program.id}>
              <WorkInBrief program={program} />
            </li>
          ))}
        </ul>
      </Row>
      <Row label="Cost">
        <strong>{[...costs].join(' or ')}</strong>
        <div className="note">
          <TuitionStatement />
        </div>
      </Row>
    </AtAGlance>
  );
}
