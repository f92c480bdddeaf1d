import 'server-only';
import { stringify } from 'csv-stringify/sync';
import type { Sums } from '@/lib/features/studies/ledger';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { emit } from '@/lib/platform/records/sequel';
import { everyAccount, totalsOf, type WholeAccount } from './books';
import { typedDollars } from './money';
import { LINE_NAMES } from './wording';

/** A number is an amount in cents. */
type Row = (string | number)[];

const amounts = (sums: Sums): Row => [
  sums.fees,
  sums.payments,
  sums.waivers,
  sums.refunds,
  sums.balance,
];

const totalRows = (accounts: WholeAccount[]): Row[] => [
  ['Student', 'Program', 'Fees', 'Payments', 'Waivers', 'Refunds', 'Balance'],
  ...accounts.map((each) => [each.name, each.programName, ...amounts(each)]),
  ['Total', '', ...amounts(totalsOf(accounts))],
];

const entryRows = (accounts: WholeAccount[]): Row[] => [
  [
    ...['Date', 'Student', 'Program', 'Entry', 'Change in balance'],
    ...['Reversed', 'Receipt', 'Stripe', 'Note'],
  ],
  ...accounts
    .flatMap(({ name, programName, lines }) =>
      lines.map((line) => ({ ...line, name, programName })),
    )
    .sort((a, b) => a.date.localeCompare(b.date))
    .map((line) => [
      line.date,
      line.name,
      line.programName,
      LINE_NAMES[line.type],
      line.change,
      line.reversed ? 'Yes' : '',
      line.receipt,
      line.stripe,
      line.note ?? '',
    ]),
];

export async function tuitionCsv(
  actor: Actor,
  of: 'totals' | 'entries',
): Promise<string> {
  const accounts = await everyAccount(actor);
  await emit(logLine(actor, `exported the ${of} of tuition`));
  return stringify((of === 'totals' ? totalRows : entryRows)(accounts), {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
    // A minus sign must not be escaped as a formula's would be, or the column could not be summed.
    cast: {
      number: (cents) => ({
        value: typedDollars(cents),
        escape_formulas: false,
      }),
    },
  });
}
