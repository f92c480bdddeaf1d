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

export function describeStep({ title, pages }: ProgramStep): string {
  return pages ? `${title}, ${formatPages(pages)}` : title;
}

/** Finishes "Our programs are free" with the exceptions, so that neither is ever said alone. */
export function describeTuition(
  opening: string,
  programs: Pick<Program, 'name' | 'tuition'>[],
): string {
  const paid = programs.filter(({ tuition }) => tuition !== null);
  const [first, second] = paid;
  if (!first) return `${opening}.`;

  const fee = `${formatTuition(first.tuition)} (US)`;
  if (!second) return `${opening}, with tuition of ${fee} for ${first.name}.`;

  const courses = `${SMALL_NUMBERS[paid.length] ?? paid.length} courses`;
  if (paid.every(({ tuition }) => tuition === first.tuition)) {
    const names = inSeries.format(paid.map(({ name }) => name));
    return `${opening}, with tuition of ${fee} each for ${courses}: ${names}.`;
  }

  const fees = paid.map(
    ({ name, tuition }) => `${formatTuition(tuition)} (US) for ${name}`,
  );
  return `${opening}, with tuition for ${courses}: ${inSeries.format(fees)}.`;
}
