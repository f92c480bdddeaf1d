import type { ReactNode } from 'react';
import type { Program } from '@/lib/platform/content/program-schema';
import { describeStep } from '@/lib/platform/content/program-wording';
import { readContent } from '@/lib/platform/content/read';
import { programById } from '@/lib/platform/content/programs';
import { Sample } from './sample';

/** Browsers would break "6–9 pages" after the dash. */
function keepRangesWhole(text: string): ReactNode {
  return text.split(/(\d+–\d+ pages)/).map((part, index) =>
    index % 2 ? (
      <span key={index} className="whitespace-nowrap">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** What a program's students hand in, with the instructions for each piece. */
export async function Work({
  program,
}: {
  program: string;
}): Promise<ReactNode> {
  const found = programById(await readContent(), program);
  return found?.steps.map((step) => (
    <p key={step.id} className="work">
      <strong>{keepRangesWhole(describeStep(step))}</strong>
      <Sample when={step.sample} of="requirement" />
      <br />
      {step.description}
    </p>
  ));
}

export function WorkInBrief({ program }: { program: Program }): ReactNode {
  return (
    <>
      {keepRangesWhole(program.steps.map(describeStep).join('; '))}
      <Sample
        when={program.steps.some(({ sample }) => sample)}
        of="requirement"
      />
    </>
  );
}
