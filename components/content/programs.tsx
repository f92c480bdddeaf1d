import { Fragment, type ReactNode } from 'react';
import type { Program } from '@/lib/platform/content/program-schema';
import { readContent } from '@/lib/platform/content/read';
import { offeredIn, programById } from '@/lib/platform/content/programs';
import { Work } from './work';

export async function Summary({
  program,
}: {
  program: string;
}): Promise<ReactNode> {
  const found = programById(await readContent(), program);
  return found && <p>{found.summary}</p>;
}

export async function Programs({
  kind,
}: Pick<Program, 'kind'>): Promise<ReactNode> {
  const programs = offeredIn(await readContent());
  return programs
    .filter((program) => program.kind === kind)
    .map(({ id, name }) => (
      <Fragment key={id}>
        <h3 id={id}>{name}</h3>
        <Summary program={id} />
        <Work program={id} />
      </Fragment>
    ));
}
