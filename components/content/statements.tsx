import type { ReactNode } from 'react';
import {
  degreeStatement,
  tuitionStatement,
} from '@/lib/platform/content/programs';
import { seminary } from '@/lib/platform/content/seminary';
import { Sample } from './sample';

export function DegreeStatement(): ReactNode {
  return <p className="statement">{degreeStatement}</p>;
}

export function TuitionStatement(): ReactNode {
  return (
    <p>
      {tuitionStatement}
      <Sample when={seminary.tuition.sample} of="wording" />
    </p>
  );
}
