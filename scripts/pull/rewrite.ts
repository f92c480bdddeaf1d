import { isDeepStrictEqual } from 'node:util';
import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import ts from 'typescript';
import project from '../../package.json';

// A value is written over the source that made its predecessor, so what is unchanged keeps its comments.

/** By these an entry of a list is known again after an edit. */
const NAMING_FIELDS = ['id', 'file', 'path', 'term', 'title', 'name', 'url'];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const commentsBefore = (node: ts.Node): string =>
  node.getFullText().slice(0, node.getLeadingTriviaWidth());

const closing = (node: ts.Node, within: ts.NodeArray<ts.Node>): string =>
  node.getSourceFile().text.slice(within.end, node.end);

function objectText(
  node: ts.ObjectLiteralExpression,
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): string {
  const fields = Object.entries(after).map(([key, value]) => {
    const field = node.properties
      .filter(ts.isPropertyAssignment)
      .find(({ name }) => 'text' in name && name.text === key);
    return field
      ? `${commentsBefore(field)}${field.name.getText()}:${commentsBefore(field.initializer)}${textOf(field.initializer, before[key], value)},`
      : `${JSON.stringify(key)}: ${JSON.stringify(value)},`;
  });
  return `{${fields.join('')}${closing(node, node.properties)}`;
}

/** For each entry, the place that it had before, or -1. */
function formerPlaces(before: unknown[], after: unknown[]): number[] {
  const likenesses = [
    isDeepStrictEqual,
    ...NAMING_FIELDS.map(
      (field) => (one: unknown, other: unknown) =>
        isRecord(one) &&
        isRecord(other) &&
        field in one &&
        one[field] === other[field],
    ),
  ];
  const places = after.map(() => -1);
  for (const isLike of likenesses)
    after.forEach((entry, index) => {
      if (places[index] === -1)
        places[index] = before.findIndex(
          (old, place) => !places.includes(place) && isLike(old, entry),
        );
    });
  return places;
}

function listText(
  node: ts.ArrayLiteralExpression,
  before: unknown[],
  after: unknown[],
): string {
  const entries = formerPlaces(before, after).map((place, index) => {
    const entry = node.elements[place];
    return entry
      ? `${commentsBefore(entry)}${textOf(entry, before[place], after[index])},`
      : `${JSON.stringify(after[index])},`;
  });
  return `[${entries.join('')}${closing(node, node.elements)}`;
}

function textOf(node: ts.Expression, before: unknown, after: unknown): string {
  if (JSON.stringify(before) === JSON.stringify(after)) return node.getText();
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node))
    return (
      textOf(node.expression, before, after) +
      node.getSourceFile().text.slice(node.expression.end, node.end)
    );
  if (ts.isObjectLiteralExpression(node) && isRecord(before) && isRecord(after))
    return objectText(node, before, after);
  if (
    ts.isArrayLiteralExpression(node) &&
    !node.elements.some(ts.isSpreadElement) &&
    Array.isArray(before) &&
    Array.isArray(after)
  )
    return listText(node, before, after);
  return JSON.stringify(after);
}

interface Rewriting {
  file: string;
  source: string;
  /** The constant that the file exports. */
  name: string;
  before: unknown;
  after: unknown;
}

/** The file's text, formatted, with a new value for its constant. */
export async function rewritten({
  file,
  source,
  name,
  before,
  after,
}: Rewriting): Promise<string> {
  const value = ts
    .createSourceFile(file, source, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find((declaration) => declaration.name.getText() === name)?.initializer;
  if (!value)
    throw new Error(
      `${file} has no "export const ${name}", so nothing was written.`,
    );
  return format(
    source.slice(0, value.getStart()) +
      textOf(value, before, after) +
      source.slice(value.end),
    {
      ...project.prettier,
      parser: 'typescript',
      plugins: [typescript, estree],
    },
  );
}
