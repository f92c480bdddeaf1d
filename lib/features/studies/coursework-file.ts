import 'server-only';
import { unzipSync } from 'fflate';
import { AppError } from '@/lib/shared/errors';
import { countPages } from './pdf-pages';

const FORMATS = {
  pdf: { name: 'a PDF', contentType: 'application/pdf' },
  docx: {
    name: 'a Word document (.docx)',
    contentType:
      'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  },
  doc: {
    name: 'an older Word document (.doc)',
    contentType: 'application/msword',
  },
  odt: {
    name: 'an OpenDocument text (.odt)',
    contentType: 'application/vnd.oasis.opendocument.text',
  },
};

type Format = keyof typeof FORMATS;

const DAMAGED =
  'That file is damaged or cut off. Save it again, and choose the new copy.';

function refuse(message: string): never {
  throw new AppError('invalid', message);
}

/** Reads the list of an archive's files, and unpacks nothing large. */
function archiveFormat(bytes: Buffer): Format | undefined {
  const names: string[] = [];
  let mimetype: Uint8Array | undefined;
  try {
    ({ mimetype } = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (names.push(name) > 10_000) refuse(DAMAGED);
        return name === 'mimetype' && Math.max(size, originalSize) < 200;
      },
    }));
  } catch {
    refuse(DAMAGED);
  }
  if (names.some((name) => /^word\/document\d*\.xml$/.test(name)))
    return 'docx';
  const text =
    Buffer.from(mimetype ?? []).toString() === FORMATS.odt.contentType;
  return text && names.includes('content.xml') ? 'odt' : undefined;
}

/** An older Word file is made of sectors, with tables that mark those in use. The header lists the first 109 tables. */
function lacksSectors(bytes: Buffer): boolean {
  const UNUSED = -1;
  if (bytes.length < 512) return true;
  const size = bytes[30] === 12 ? 4096 : 512;
  for (let table = 0; table < 109; table++) {
    const sector = bytes.readInt32LE(76 + table * 4);
    if (sector < 0) break;
    const start = (sector + 1) * size;
    if (start + size > bytes.length) return true;
    for (let entry = 0; entry < size / 4; entry++) {
      const used = bytes.readInt32LE(start + entry * 4) !== UNUSED;
      if (used && (table * (size / 4) + entry + 1) * size >= bytes.length)
        return true;
    }
  }
  return false;
}

function formatOf(bytes: Buffer): Format | undefined {
  const start = bytes.toString('latin1', 0, 1024);
  if (start.startsWith('PK\x03\x04')) return archiveFormat(bytes);
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    if (lacksSectors(bytes)) refuse(DAMAGED);
    if (bytes.includes('EncryptedPackage', 0, 'utf16le'))
      refuse('That file has a password. Save a copy without one.');
    return bytes.includes('WordDocument', 0, 'utf16le') ? 'doc' : undefined;
  }
  if (!start.includes('%PDF-')) return undefined;
  if (!bytes.includes('%%EOF', -4096) || !bytes.includes('/Root'))
    refuse(DAMAGED);
  return 'pdf';
}

/** Checks that a file is a document, and the kind that its name claims. */
export function inspectCoursework(
  name: string,
  bytes: Buffer,
): { name: string; contentType: string; pages: number | null } {
  if (bytes.length === 0) refuse('That file is empty.');
  const format = formatOf(bytes);
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const claimed = Object.hasOwn(FORMATS, extension)
    ? FORMATS[extension as Format]
    : undefined;
  if (!format) {
    const cause = claimed
      ? `is named as ${claimed.name}, but is not one`
      : 'is not a kind that we can read';
    refuse(`That file ${cause}. Choose a PDF, Word or OpenDocument file.`);
  }
  if (claimed && extension !== format)
    refuse(
      `That file is named as ${claimed.name}, but it is ${FORMATS[format].name}. Give it the ending .${format}.`,
    );
  return {
    name: claimed ? name : `${name}.${format}`,
    contentType: FORMATS[format].contentType,
    pages: format === 'pdf' ? countPages(bytes) : null,
  };
}
