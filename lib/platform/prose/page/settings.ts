import { z } from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { type Choices, inWords } from './choices';
import { PIECES, type Setting } from './pieces';
import { pageLink, type Piece } from './tree';

export const valuesOf = ({ many }: Setting, value = ''): string[] =>
  (many ? value.split(' ') : [value]).filter(Boolean);

function schemaOf(setting: Setting, choices: Choices): z.ZodType {
  const { from, required } = setting;
  const most = from ? LIMITS.note : LIMITS.title;
  const unknownIn = (value: unknown): string[] =>
    valuesOf(setting, String(value)).filter((each) =>
      // A file may lead anywhere, though the editor offers only the pages.
      from === 'pages'
        ? pageLink(each) !== each
        : from && !choices[from].some((choice) => choice.value === each),
    );
  return z
    .string()
    .max(most, { error: `Use up to ${most} characters.`, abort: true })
    .refine(
      (value) => !required || value.trim(),
      from ? 'Choose one.' : 'Write something here.',
    )
    .refine((value) => unknownIn(value).length === 0, {
      error: ({ input }) => `There is no “${unknownIn(input)[0]}” to choose.`,
    });
}

/** What is wrong with each of a piece's settings, by name. */
export function faultySettings(
  { name, settings }: Piece,
  choices: Choices,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(PIECES[name].settings ?? {}).flatMap(([key, setting]) => {
      const schema = schemaOf(setting, choices);
      const issue = schema.safeParse(settings[key] ?? '').error?.issues[0];
      return issue ? [[key, issue.message]] : [];
    }),
  );
}

/** Such as "Summary of a program: Ordination". */
export function describePiece(
  { name, settings }: Piece,
  choices?: Choices,
): string {
  const { label, settings: known = {} } = PIECES[name];
  const chosen = Object.entries(known).flatMap(([key, setting]) =>
    valuesOf(setting, settings[key]).map((value) => {
      const { from } = setting;
      if (!from) return value;
      const choice = choices?.[from].find((each) => each.value === value);
      return choice?.label ?? (from === 'pages' ? value : inWords(value));
    }),
  );
  return chosen.length > 0 ? `${label}: ${chosen.join(', ')}` : label;
}
