import fc from 'fast-check';
import { AppError } from '@/lib/shared/errors';
import {
  compoundFile,
  docx,
  openDocument,
  pdfOf,
  zipOf,
} from '@/testing/documents';
import { forAll } from '@/testing/properties';
import { inspectCoursework } from './coursework-file';

const GOOD = { docx: docx(), doc: compoundFile(), odt: openDocument() };
beforeAll(async () => (GOOD.pdf = await pdfOf(7)));

describe.each([
  ['pdf', 'application/pdf', 7],
  [
    'docx',
    'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    null,
  ],
  ['doc', 'application/msword', null],
  ['odt', 'application/vnd.oasis.opendocument.text', null],
])('a .%s file', (ending, contentType, pages) => {
  test('is known by its content, and given the ending that it lacks', () => {
    const name = `Γνῶσις.${ending.toUpperCase()}`;
    expect(inspectCoursework(name, GOOD[ending])).toEqual({
      name,
      contentType,
      pages,
    });
    expect(inspectCoursework('draft.v2', GOOD[ending]).name).toBe(
      `draft.v2.${ending}`,
    );
  });

  test('is refused when empty, cut off, or only so named', () => {
    const inspecting = (bytes) => () =>
      inspectCoursework(`work.${ending}`, bytes);
    expect(inspecting(Buffer.alloc(0))).toThrow('That file is empty.');
    expect(inspecting(Buffer.from('<html>Gnosis'))).toThrow(
      /is named as .*, but is not one/,
    );
    for (const share of [0.05, 0.3, 0.5, 0.9])
      expect(
        inspecting(GOOD[ending].subarray(0, GOOD[ending].length * share)),
      ).toThrow('damaged or cut off');
  });

  test('is refused under another kind’s ending, with the right one', () => {
    for (const other of Object.keys(GOOD).filter((other) => other !== ending))
      expect(() => inspectCoursework(`work.${other}`, GOOD[ending])).toThrow(
        `Give it the ending .${ending}.`,
      );
  });

  test('with any bytes changed is taken or refused in words', () => {
    forAll(fc.array(fc.tuple(fc.nat(), fc.nat(255))), (changes) => {
      const bytes = Buffer.from(GOOD[ending]);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      try {
        inspectCoursework('work', bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(AppError);
      }
    });
  });
});

test.each([
  [
    'a spreadsheet',
    'marks.docx',
    zipOf({ 'xl/workbook.xml': '<workbook/>' }),
    'but is not one',
  ],
  [
    'an older spreadsheet',
    'marks.doc',
    compoundFile('Workbook'),
    'but is not one',
  ],
  ['slides', 'talk.odt', openDocument('presentation'), 'but is not one'],
  [
    'plain text',
    'notes.txt',
    Buffer.from('Gnosis'),
    'not a kind that we can read',
  ],
  [
    'a file with a password',
    'work.docx',
    compoundFile('EncryptedPackage'),
    'has a password',
  ],
  [
    'a PDF’s first and last lines alone',
    'work.pdf',
    Buffer.from('%PDF-1.7\n%%EOF'),
    'damaged',
  ],
])('%s is refused with the cause', (_, name, bytes, cause) => {
  expect(() => inspectCoursework(name, bytes)).toThrow(cause);
});
