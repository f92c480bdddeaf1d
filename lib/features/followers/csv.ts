import { CsvError, type Info, parse } from 'csv-parse/sync';
import { AppError } from '@/lib/shared/errors';
import { addressSchema } from './schema';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLED_ROWS = 200;
const MOST_ROWS = 30_000;

const EMAIL_HEADING = /^[^@]*(?<![a-z])e[- ]?mail[^@]*$/i;
const MAIN_HEADING = /^(primary )?e[- ]?mail([ _]?address)?( 1)?$/i;
const MAILCHIMP_FILE = /^(unsubscribed|cleaned|nonsubscribed)_.*export/i;
const GONE = /^(unsubscribed|cleaned)$/i;
/** Mailchimp's UNSUB_TIME and CLEAN_TIME, or a column of ticks. */
const GONE_HEADING = /^(unsub|clean_|opt(ed)?[-_ ]?out|do not e?-?mail)/i;
const CONSENT_HEADING = /status|subscri|consent|opt(ed)?[-_ ]?in\??$/i;
const NO = /^(no?|false|0)$/i;
const NOT_YET = /^(non-?subscribed|pending|transactional|archived)$/i;

interface Line {
  line: number;
  cells: string[];
}

export interface Row {
  line: number;
  text: string;
  /** Null if `text` is no address. */
  email: string | null;
  /** `gone`: they unsubscribed, or their address is dead. `unasked`: they never agreed. */
  standing: 'subscribed' | 'gone' | 'unasked';
}

const refusal = (words: string): AppError => new AppError('invalid', words);

function addressIn(cell = ''): string | null {
  if (!cell.includes('@') || cell.length > 400) return null;
  const bare = (/^[^<>@]*<([^<>]+)>$/.exec(cell)?.[1] ?? cell)
    // A spreadsheet's mark for text, which our own export uses.
    .replace(/^(mailto:|')|\p{Cf}/giu, '')
    // As a word processor rewrites O'Sample and mary-ann.
    .replace(/[‘’]/g, "'")
    .replace(/\p{Pd}/gu, '-');
  return addressSchema.safeParse(bare).data ?? null;
}

function linesOf(bytes: Buffer, delimiter: string, to: number): Line[] {
  const parsed = parse(bytes, {
    delimiter,
    to,
    bom: true,
    info: true,
    ltrim: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    skip_records_with_error: to === SAMPLED_ROWS,
  }) as unknown as { info: Info; record: string[] }[];
  return parsed.map(({ info, record }) => ({
    line: info.lines,
    cells: record.map((cell) => cell.trim()),
  }));
}

const hasAddress = ({ cells }: Line): boolean => cells.some(addressIn);

/** With the separator that shows the most addresses, and then the most columns. */
function readLines(bytes: Buffer): Line[] {
  const [best] = SEPARATORS.map((separator) => {
    const found = linesOf(bytes, separator, SAMPLED_ROWS).filter(hasAddress);
    const cells = found.reduce((sum, { cells }) => sum + cells.length, 0);
    return { separator, rows: found.length, cells };
  }).sort((a, b) => b.rows - a.rows || b.cells - a.cells);
  return linesOf(bytes, best?.separator ?? ',', MOST_ROWS + 1);
}

function addressColumn(headings: string[], lines: Line[]): number {
  const columns = new Set(
    lines.flatMap(({ cells }) =>
      cells.flatMap((cell, at) => (addressIn(cell) ? at : [])),
    ),
  );
  for (const heading of [/^/, EMAIL_HEADING, MAIN_HEADING]) {
    const [only, second] = [...columns].filter((at) =>
      heading.test(headings[at] ?? ''),
    );
    if (only !== undefined && second === undefined) return only;
  }
  const [one = 0, other = 0] = columns;
  throw refusal(
    `Columns ${one + 1} and ${other + 1} both hold addresses. Put the addresses in one column, and give only that one the heading Email.`,
  );
}

function standingIn(headings: string[], cells: string[]): Row['standing'] {
  const gone = cells.some(
    (cell, at) =>
      GONE.test(cell) ||
      (GONE_HEADING.test(headings[at] ?? '') && cell && !NO.test(cell)),
  );
  if (gone) return 'gone';
  const unasked = cells.some((cell, at) => {
    const heading = headings[at] ?? '';
    if (NOT_YET.test(cell)) return !heading || CONSENT_HEADING.test(heading);
    return (
      NO.test(cell) &&
      CONSENT_HEADING.test(heading) &&
      !GONE_HEADING.test(heading)
    );
  });
  return unasked ? 'unasked' : 'subscribed';
}

function checkedLines(bytes: Buffer): Line[] {
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4)))
    throw refusal(
      'That is a ZIP or a workbook. Open Mailchimp’s ZIP and choose the file named “subscribed” in it, or save the spreadsheet as CSV.',
    );
  try {
    return readLines(bytes);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refusal(
      `A quotation mark is opened and never closed, at about row ${Number(error.records) + 1}. Please mend it, or save the file again as CSV.`,
    );
  }
}

/** The rows of a list from Mailchimp or a spreadsheet. `name` is the file's. */
export function readList(bytes: Buffer, name: string): Row[] {
  const lines = checkedLines(bytes);
  if (lines.length > MOST_ROWS)
    throw refusal(
      `A file can have at most ${MOST_ROWS.toLocaleString('en-US')} rows.`,
    );
  const first = lines.findIndex(hasAddress);
  if (first < 0)
    throw refusal('No email address was found. Please choose a CSV file.');

  const above = lines.slice(0, first);
  const header =
    above.findLast(({ cells }) => cells.some((c) => EMAIL_HEADING.test(c))) ??
    above.findLast(({ cells }) => !cells.join().includes('@'));
  const headings = header?.cells ?? [];
  const body = lines.filter(({ line }) => line > (header?.line ?? 0));
  const column = addressColumn(headings, body);
  const named = MAILCHIMP_FILE.exec(name)?.[1];
  const rows = body
    // Files that were joined repeat their headings.
    .filter(({ cells }) => !header || cells[column] !== headings[column])
    .map(({ line, cells }): Row => ({
      line,
      text: cells[column] ?? '',
      email: addressIn(cells[column]),
      standing: standingIn(headings, named ? [...cells, named] : cells),
    }));
  const hint = /unsubscribed|cleaned/i.exec(name)?.[0];
  if (hint && rows.every(({ standing }) => standing === 'subscribed'))
    throw refusal(
      `The file’s name says “${hint}”, so these may be people who left. If they all want the emails, rename the file and choose it again.`,
    );
  return rows;
}
