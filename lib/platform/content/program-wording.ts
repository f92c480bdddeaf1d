import type { PageRange, Program, ProgramStep } from './program-schema';

const dollars = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
});
const inSeries = new Intl.ListFormat('en-GB');
const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five'];

export function formatTuition(tuition: number | null): string {
  return tuition === null ? 'Free' : dollars.format(tuition);
}

export function formatPages({ min, max }: PageRange): string {
  if (min !== max) return `${min}–${max} pages`;
  return min === 1 ? '1 page' : `${min} pages`;
}

export function describeStep({
  title,
  pages,
}: Pick<ProgramStep, 'title' | 'pages'>): string {
  return pages ? `${title}, ${formatPages(pages)}` : title;
}

type Priced = Pick<Program, 'name' | 'kind' | 'tuition'>;

const feeOf = ({ tuition }: Priced): string => `${formatTuition(tuition)} (US)`;

/** Format 1's sentence, for a church that has worded its own opening. */
function withTuition(opening: string, paid: Priced[]): string {
  const [first, second] = paid;
  if (!first) return `${opening}.`;

  const fee = feeOf(first);
  if (!second) return `${opening}, with tuition of ${fee} for ${first.name}.`;

  const courses = `${SMALL_NUMBERS[paid.length] ?? paid.length} courses`;
  if (paid.every(({ tuition }) => tuition === first.tuition)) {
    const names = inSeries.format(paid.map(({ name }) => name));
    return `${opening}, with tuition of ${fee} each for ${courses}: ${names}.`;
  }

  const fees = paid.map((each) => `${feeOf(each)} for ${each.name}`);
  return `${opening}, with tuition for ${courses}: ${inSeries.format(fees)}.`;
}

/** One sentence that is true for any mix of fees. */
export function describeTuition(
  { subject, opening }: { subject: string; opening?: string },
  programs: Priced[],
): string {
  const paid = programs.filter(({ tuition }) => tuition !== null);
  if (opening) return withTuition(opening, paid);
  const [first, second] = paid;
  if (!first) return `${subject} are free.`;

  const names = inSeries.format(paid.map(({ name }) => name));
  const alike = paid.every(({ tuition }) => tuition === first.tuition);
  const fee = second ? `${feeOf(first)} each` : feeOf(first);
  const fees = inSeries.format(
    paid.map((each) => `${each.name} at ${feeOf(each)}`),
  );
  // The subject names programs of study, so a free way into the clergy does not make it true.
  if (programs.every(({ kind, tuition }) => tuition || kind === 'orders'))
    return `${subject} charge tuition: ${alike ? `${fee} for ${names}` : fees}.`;
  const costs = `${names}, which ${second ? 'cost' : 'costs'} ${fee}`;
  return `${subject} are free, except for ${alike ? costs : fees}.`;
}
