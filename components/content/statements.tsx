import type { ReactNode } from 'react';
import { readContent } from '@/lib/platform/content/read';
import { tuitionStatement } from '@/lib/platform/content/programs';
import { Sample } from './sample';

export async function DegreeStatement(): Promise<ReactNode> {
  const { seminary } = await readContent();
  return <p className="statement">{seminary.degreeStatement}</p>;
}

export async function TuitionStatement(): Promise<ReactNode> {
  const content = await readContent();
  return (
    <p>
      {tuitionStatement(content)}
      <Sample when={content.seminary.tuition.sample} of="wording" />
    </p>
  );
}
