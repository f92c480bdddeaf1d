import fs from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { changesToJson, jsonPieces, toNode } from './json';
import { parsePath } from './path';
import { withChanges, type Change, type DataNode } from './tree';
import { membersSchema } from './writes';

interface Contents {
  readonly root: DataNode;
  /** The time of the last write, kept so that the clock cannot go back across a restart. */
  readonly now: number;
}

const NEWLINE = 0x0a;
const MIN_BYTES_BEFORE_COMPACTING = 32 * 1024 * 1024;
const lineSchema = z.strictObject({ at: z.number(), set: membersSchema });

function toLine(changes: readonly Change[], now: number): Buffer {
  return Buffer.from(`{"at":${now},"set":${changesToJson(changes)}}\n`);
}

function replay(before: Contents, line: string): Contents {
  const { at, set } = lineSchema.parse(JSON.parse(line));
  const changes = set.map(([text, json]): Change => {
    const path = parsePath(text);
    return { path, node: toNode(json, path, before) };
  });
  return { root: withChanges(before.root, changes), now: at };
}

/** Replaces the file, atomically, with one line that sets the root. Returns its size. */
function writeSnapshot(file: string, { root, now }: Contents): number {
  const draft = `${file}.draft`;
  const descriptor = fs.openSync(draft, 'w', 0o600);
  try {
    // A megabyte at a time, since the whole text would take several times the data's memory.
    let text = `{"at":${now},"set":{"":`;
    for (const piece of jsonPieces(root, 2)) {
      text += piece;
      if (text.length < 2 ** 20) continue;
      fs.writeFileSync(descriptor, text);
      text = '';
    }
    fs.writeFileSync(descriptor, `${text}}}\n`);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
  fs.renameSync(draft, file);
  return fs.statSync(file).size;
}

/**
 * The data and its file: a line of JSON for the whole tree, then a line for each write.
 * A write reaches the operating system before it is acknowledged, so it outlives `kill -9`.
 */
export class Journal {
  contents: Contents = { root: null, now: 0 };
  private snapshotSize: number;
  private size: number;

  constructor(private readonly file: string) {
    if (!fs.existsSync(file)) {
      fs.mkdirSync(dirname(file), { recursive: true });
      writeSnapshot(file, this.contents);
    }
    const bytes = fs.readFileSync(file);
    this.snapshotSize = bytes.indexOf(NEWLINE) + 1;
    // Whatever follows the last newline is a write cut short, which was never acknowledged.
    this.size = bytes.lastIndexOf(NEWLINE) + 1;
    const lines = bytes
      .toString('utf8', 0, Math.max(0, this.size - 1))
      .split('\n');
    for (const [index, line] of lines.entries()) {
      try {
        this.contents = replay(this.contents, line);
      } catch (cause) {
        throw new Error(
          `The database file ${file} is damaged at line ${index + 1} and has been left as it is. Restore it, or move it away to start empty.`,
          { cause },
        );
      }
    }
  }

  append(changes: readonly Change[], result: Contents): void {
    const appended = this.size - this.snapshotSize;
    if (appended > Math.max(this.snapshotSize, MIN_BYTES_BEFORE_COMPACTING))
      this.compact();
    const line = toLine(changes, result.now);
    const descriptor = fs.openSync(this.file, 'r+');
    try {
      // Writing at a known offset covers the remains of a write that was cut short.
      const written = fs.writeSync(descriptor, line, 0, line.length, this.size);
      if (written < line.length)
        throw new Error(`There is no room left for ${this.file}`);
    } finally {
      fs.closeSync(descriptor);
    }
    this.size += line.length;
    this.contents = result;
  }

  compact(): void {
    if (this.size === this.snapshotSize) return;
    this.size = this.snapshotSize = writeSnapshot(this.file, this.contents);
  }
}
