import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { LIMITS } from '@/lib/shared/limits';
import { tooLarge, unreadable } from './refusals';

const MOST_PARTS = 5_000;

/** Goes by what the file holds, never by its name. */
function requireZip(bytes: Buffer): void {
  const start = bytes.toString('latin1', 0, 8);
  if (start.startsWith('PK')) return;
  if (!start) throw unreadable('empty');
  if (start.startsWith('%PDF')) throw unreadable('pdf');
  if (start.startsWith('{\\rtf')) throw unreadable('richText');
  // Office keeps a file with a password in the container of its older formats.
  if (!start.startsWith('\xd0\xcf\x11\xe0')) throw unreadable('other');
  const holds = (name: string): boolean => bytes.includes(name, 0, 'utf16le');
  if (holds('EncryptedPackage')) throw unreadable('password');
  throw unreadable(
    holds('Workbook') && !holds('WordDocument') ? 'other' : 'old',
  );
}

/** The parts of a Word file. What they unpack to is counted as it comes, since a header can lie. */
export class Archive {
  private unpacked = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<Archive> {
    requireZip(bytes);
    const zip = await fromBufferPromise(bytes, { validateEntrySizes: false });
    if (zip.entryCount > MOST_PARTS) throw tooLarge('intricate');
    const entries = new Map<string, Entry>();
    let declared = 0;
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw unreadable('password');
      declared += entry.uncompressedSize;
      entries.set(entry.fileName.toLowerCase(), entry);
    }
    if (declared > LIMITS.documentBytes) throw tooLarge('unpacked');
    return new Archive(zip, entries);
  }

  /** As its header gives it. Undefined if there is no such part. */
  sizeOf(path: string): number | undefined {
    return this.entries.get(path.toLowerCase())?.uncompressedSize;
  }

  async *read(path: string, limit: number): AsyncGenerator<Buffer> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) return;
    if (entry.uncompressedSize > limit) throw tooLarge('unpacked');
    let size = 0;
    for await (const chunk of await this.zip.openReadStreamPromise(entry)) {
      size += chunk.length;
      this.unpacked += chunk.length;
      if (size > limit || this.unpacked > LIMITS.documentBytes)
        throw tooLarge('unpacked');
      yield chunk;
    }
  }
}
