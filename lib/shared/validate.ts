import * as z from 'zod';
import { AppError } from './errors';
import { LIMITS } from './limits';
import { emailFault } from './text/email-address';
import { withPlainBreaks } from './text/line-breaks';

/** Parses what a person sent, or throws an error that names each field at fault. */
export function validate<T extends z.ZodType>(
  schema: T,
  input: unknown,
): z.output<T> {
  const { data, error } = schema.safeParse(input, {
    // Only issues without words of their own come here.
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `Unknown field: ${issue.keys.join(', ').slice(0, 100)}.`
        : `${issue.path?.join('.') || 'The request'} is missing or not valid.`,
  });
  if (!error) return data;

  const fields: Record<string, string> = {};
  for (const { path, message } of error.issues)
    fields[String(path[0] ?? '')] ??= message;
  throw new AppError(
    'invalid',
    [...new Set(Object.values(fields))].join(' '),
    fields,
  );
}

/** Safe as a key in both databases and as a folder name. */
export const idSchema = z.string().regex(/^(?!__.*__$)[\w-]{1,128}$/);

/** Trimmed text with Unix line ends, no longer than its limit. */
export function textSchema(
  label: string,
  limit: number,
  trim = (text: string): string => text.trim(),
): z.ZodString {
  return z
    .string()
    .overwrite((text) =>
      trim(withPlainBreaks(text.toWellFormed()).replaceAll('\0', '')),
    )
    .max(
      limit,
      `${label} can be at most ${limit.toLocaleString('en-US')} characters.`,
    );
}

/** The same, but the first line keeps its indent. */
export function proseSchema(label: string, limit: number): z.ZodString {
  return textSchema(label, limit, (text) =>
    text.trimEnd().replace(/^\s*\n/, ''),
  );
}

/** On one line, and not empty. */
export function lineSchema(label: string, limit: number): z.ZodString {
  return textSchema(label, limit)
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .min(1, `${label} is required.`);
}

/** For `superRefine`. It lets an empty address pass. */
export function checkEmail(email: string, context: z.RefinementCtx): void {
  const fault = email && emailFault(email);
  if (fault) context.addIssue(fault);
}

export const emailSchema = lineSchema('Email', LIMITS.email).superRefine(
  checkEmail,
);

/** A day in living memory, no later than it is today somewhere. */
export const daySchema = z.iso
  .date('Choose the date.')
  .refine((day) => day >= '1900', 'Choose a date after 1900.')
  .refine(
    (day) => !(Date.parse(day) > Date.now() + 14 * 3_600_000),
    'That date is in the future.',
  );
