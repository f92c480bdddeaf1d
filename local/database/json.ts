import { z } from 'zod';
import { childPath, type Path } from './path';
import { Refusal } from './refusal';
import { Branch, nodeAt, type Change, type DataNode } from './tree';

/** What server values are worked out from. */
interface Moment {
  readonly root: DataNode;
  readonly now: number;
}

const MAX_STRING_BYTES = 10 * 1024 * 1024;
const incrementSchema = z.strictObject({ increment: z.number() });

function resolveServerValue(kind: unknown, path: Path, moment: Moment): number {
  if (kind === 'timestamp') return moment.now;
  const { data } = incrementSchema.safeParse(kind);
  if (!data) throw new Refusal('not_implemented', 'Unknown server value');
  const current = nodeAt(moment.root, path);
  return (typeof current === 'number' ? current : 0) + data.increment;
}

/** Checks and converts parsed JSON that is to be stored at `path`. */
export function toNode(json: unknown, path: Path, moment: Moment): DataNode {
  if (json === null || typeof json === 'boolean') return json;
  // Adding zero turns -0 into 0, as a trip through the data file would.
  if (typeof json === 'number' && Number.isFinite(json)) return json + 0;
  if (typeof json === 'string') {
    if (Buffer.byteLength(json) <= MAX_STRING_BYTES) return json;
    throw new Refusal('too_big', 'A string may hold 10 MB at most');
  }
  if (typeof json !== 'object')
    throw new Refusal('invalid_request', 'Invalid value');
  const entries: [string, unknown][] = Object.entries(json);
  if ('.sv' in json && entries.length === 1) {
    return toNode(resolveServerValue(json['.sv'], path, moment), path, moment);
  }
  return Branch.of(
    entries.map(([key, value]) => [
      key,
      toNode(value, childPath(path, key), moment),
    ]),
  );
}

// Written as text, because a plain object would swallow the valid key `__proto__`.
function member(key: string, node: DataNode): string {
  return `${JSON.stringify(key)}:${nodeToJson(node)}`;
}

export function nodeToJson(node: DataNode): string {
  if (!(node instanceof Branch)) return JSON.stringify(node);
  const members = node.children().map((child) => member(child.key, child.node));
  return `{${members.join(',')}}`;
}

/** The same text in pieces, each no larger than what lies `depth` keys down. */
export function* jsonPieces(node: DataNode, depth: number): Generator<string> {
  if (depth === 0 || !(node instanceof Branch)) return yield nodeToJson(node);
  for (const [at, child] of node.children().entries()) {
    yield `${at === 0 ? '{' : ','}${JSON.stringify(child.key)}:`;
    yield* jsonPieces(child.node, depth - 1);
  }
  yield '}';
}

/** An object from slash-separated paths to their new values. */
export function changesToJson(changes: readonly Change[]): string {
  const members = changes.map(({ path, node }) => member(path.join('/'), node));
  return `{${members.join(',')}}`;
}
