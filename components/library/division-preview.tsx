import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { TextButton } from '@/components/ui/text-button';
import { leavesOf } from '@/lib/features/library/binding';
import { divide, type Doubt } from '@/lib/features/library/dividing/divide';
import type { TextFormState } from '@/lib/features/library/use-text-form';
import { dashed, passageCount } from '@/lib/features/library/wording';
import { addressOf, refOf } from '@/lib/shared/citations/span';
import { PassageList } from './passage-list';

const DOUBTS_SHOWN = 5;

/** Goes back to the text, at this line if one is given. */
type Correct = (line?: number) => void;

function Doubts({
  doubts,
  onCorrect,
}: {
  doubts: Doubt[];
  onCorrect: Correct;
}): ReactNode {
  if (doubts.length === 0) return null;
  return (
    <Notice>
      {doubts.slice(0, DOUBTS_SHOWN).map(({ line, words }, at) => (
        <p key={at}>
          {words}{' '}
          <TextButton onClick={() => onCorrect(line)}>
            Go to line {line}
          </TextButton>
        </p>
      ))}
      {doubts.length > DOUBTS_SHOWN && (
        <p>And {doubts.length - DOUBTS_SHOWN} more like these.</p>
      )}
    </Notice>
  );
}

interface DivisionPreviewProps {
  form: TextFormState;
  onCorrect: Correct;
}

export function DivisionPreview({
  form,
  onCorrect,
}: DivisionPreviewProps): ReactNode {
  const { text, division, joinLines, membersOnly } = form.values;
  const { ways, chapters, passages, leaves, doubts, fault, ...divided } =
    useMemo(() => {
      const made = divide({ text, division, joinLines });
      return { ...made, leaves: leavesOf(made.passages) };
    }, [text, division, joinLines]);
  const [leaf, setLeaf] = useState(0);
  const numbered = passages.filter(({ key }) => key > 0);
  const rangeOf = (some: typeof passages): string =>
    dashed(addressOf([some[0]?.key ?? 0, some.at(-1)?.key ?? 0], chapters));

  return (
    <>
      <h2 className="text-2xl">
        {passageCount(numbered.length)}: {rangeOf(numbered)}
      </h2>
      <Field
        as="select"
        label="Divided by"
        value={
          ways.some((way) => way.division === division) || !fault
            ? divided.division
            : ''
        }
        onChange={({ target }) => {
          form.set({ division: target.value });
          setLeaf(0);
        }}
      >
        {fault && <option value="" hidden />}
        {ways.map((way) => (
          <option key={way.division} value={way.division}>
            {way.label}
          </option>
        ))}
      </Field>
      <Checkbox
        label="Join lines that break mid-sentence"
        hint="For prose from an old file. Leave it off for verse."
        {...form.checkbox('joinLines')}
      />
      {fault && <Notice tone="error">{fault}</Notice>}
      <Doubts doubts={doubts} onCorrect={onCorrect} />
      <p>{membersOnly ? 'Only members' : 'Anyone'} will be able to read it.</p>
      <ButtonRow>
        <Button type="submit" busy={form.busy}>
          Save
        </Button>
        <Button look="secondary" onClick={() => onCorrect()}>
          Go back and correct it
        </Button>
      </ButtonRow>
      <hr className="border-line" />
      {leaves.length > 1 && (
        <Field
          as="select"
          label="Show"
          value={leaf}
          onChange={({ target }) => setLeaf(Number(target.value))}
        >
          {leaves.map((each, at) => (
            <option key={at} value={at}>
              {rangeOf(each)}
            </option>
          ))}
        </Field>
      )}
      {leaves[leaf]?.map((passage) => (
        <div key={passage.key} className="flex flex-col border-b border-line">
          <PassageList text={{ chapters }} passages={[passage]} heading="h3" />
          <span className="self-end">
            <TextButton
              aria-label={`Correct ${passage.key ? refOf(passage.key, chapters) : 'the opening'}`}
              onClick={() => onCorrect(passage.line)}
            >
              Correct
            </TextButton>
          </span>
        </div>
      ))}
    </>
  );
}
