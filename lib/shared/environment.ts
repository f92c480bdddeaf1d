import type * as z from 'zod';

export type Environment = Record<string, string | undefined>;

/** Checks these variables, of which an empty one is unset. The error is one line that names the setting. */
export function readVariables<T extends z.ZodObject>(
  variables: T,
  env: Environment,
): z.output<T> {
  const given = Object.keys(variables.shape).map((name) => [
    name,
    env[name]?.trim() || undefined,
  ]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (!error) return data;
  const [issue] = error.issues;
  throw new Error(`${String(issue?.path[0])} ${issue?.message}.`);
}
