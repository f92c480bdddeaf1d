import { readFileSync } from 'node:fs';
import { parse, type Rule } from 'targaryen/lib/parser/index.js';
import stringMethods from 'targaryen/lib/parser/string-methods.js';
import { z } from 'zod';
import { parsePath, splitPath } from './path';

export interface RuleTree {
  readonly read?: Rule;
  readonly write?: Rule;
  readonly validate?: Rule;
  readonly indexes: readonly string[];
  readonly children: ReadonlyMap<string, RuleTree>;
  readonly wildcard?: { readonly name: string; readonly rules: RuleTree };
}

// targaryen's own version looks at the first occurrence only, and holds that "abc" ends with "wxyz".
stringMethods.endsWith = (text: string, suffix: unknown): boolean =>
  text.endsWith(z.string().parse(suffix));

const expressionSchema = z.union([z.boolean(), z.string()]).optional();
const levelSchema = z.looseObject({
  '.read': expressionSchema,
  '.write': expressionSchema,
  '.validate': expressionSchema,
  '.indexOn': z.union([z.string(), z.array(z.string())]).default([]),
});

function explain(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error);
  return error instanceof Error ? error.message : String(error);
}

const COMPARED_BOUND =
  /query\.(start|end)At[\s)]*[<>]|[<>]=?[\s(]*query\.(start|end)At(?!\.)/;

/** targaryen accepts more than Firebase can be relied on to. */
function portable(source: string): string {
  if (source.match(/\\./g)?.some((escape) => /s/i.test(escape)))
    throw new Error(
      String.raw`Google's emulator refuses \s and \S in a pattern`,
    );
  if (COMPARED_BOUND.test(source))
    throw new Error(
      'query.startAt and query.endAt are known to work only with == and !=',
    );
  return source;
}

function compile(json: unknown, location: readonly string[]): RuleTree {
  function located<T>(step: () => T): T {
    try {
      return step();
    } catch (cause) {
      throw new Error(`at /${location.join('/')}: ${explain(cause)}`, {
        cause,
      });
    }
  }

  const {
    '.read': read,
    '.write': write,
    '.validate': validate,
    '.indexOn': indexOn,
    ...below
  } = located(() => levelSchema.parse(json));
  const inScope = location.filter((key) => key.startsWith('$'));
  const toRule = (
    source: string | boolean | undefined,
    isWrite: boolean,
  ): Rule | undefined =>
    source === undefined
      ? undefined
      : located(() => parse(portable(String(source)), inScope, isWrite));

  const children = new Map<string, RuleTree>();
  let wildcard: RuleTree['wildcard'];
  for (const [key, value] of Object.entries(below)) {
    const isWildcard = key.startsWith('$');
    located(() => {
      if (!isWildcard) parsePath(key);
      else if (wildcard || inScope.includes(key))
        throw new Error(`${key} is a second wildcard`);
    });
    const rules = compile(value, [...location, key]);
    if (isWildcard) wildcard = { name: key, rules };
    else children.set(key, rules);
  }
  return {
    read: toRule(read, false),
    write: toRule(write, true),
    validate: toRule(validate, true),
    indexes: [indexOn].flat().map((index) => splitPath(index).join('/')),
    children,
    wildcard,
  };
}

/**
 * Only the expressions are left to targaryen. Its own walk copies every sibling of
 * a written node, and takes a key such as `constructor` for a rule.
 */
export function loadRules(file: string): RuleTree {
  try {
    const json: unknown = JSON.parse(readFileSync(file, 'utf8'));
    return compile(
      z.strictObject({ rules: z.unknown() }).parse(json).rules,
      [],
    );
  } catch (cause) {
    throw new Error(
      `The database rules in ${file} cannot be used: ${explain(cause)}`,
      { cause },
    );
  }
}
