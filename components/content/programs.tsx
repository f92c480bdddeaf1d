import { Fragment, type ReactNode } from 'react';
import type { Program } from '@/lib/platform/content/program-schema';
import { programById, programs } from '@/lib/platform/content/programs';
import { Work } from './work';

export function Summary({ program }: { program: string }): ReactNode {
  return <p>{programById(program).summary}</p>;
}

export function Programs({ kind }: Pick<Program, 'kind'>): ReactNode {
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
