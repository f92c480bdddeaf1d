import type { Browser, Page } from 'playwright/test';
import { addDays } from '../../lib/features/classes/days';
import { classes } from '../../lib/features/classes/records';
import type { Entry } from '../../lib/features/lessons/outline';
import { outlines } from '../../lib/features/lessons/records';
import { type Act, enrolmentId } from '../../lib/features/studies/enrolment';
import { enrolments, studyPlans } from '../../lib/features/studies/records';
import { uidOfEmail } from '../../lib/firebase/accounts';
import { updateNodes } from '../../lib/firebase/nodes';
import { SHIPPED } from '../../lib/platform/content/content';
import { termsOf } from '../../lib/platform/content/terms';
import { found } from '../../lib/shared/errors';
import { routes } from '../../lib/shared/routes';
import { DAY_MS } from '../../lib/shared/time/lengths';
import { sortKeyOf } from '../../lib/shared/time/sort-key';
import { logIn } from './browser';
import type { BenchSite } from './site';
import { median, type Table, verdict } from './table';

const WARM_UPS = 3;
const RUNS = 11;
const TARGET = 2;
const LESSONS = 12;
const WORDS = 'A sample answer. '.repeat(30);

const program = found(SHIPPED.programs[0], 'There is no program.');

/** A third have handed in work, and each has done a different number of lessons. */
async function addStudent(number: number, teacher: string): Promise<void> {
  const student = `sample-${number}`;
  const id = enrolmentId(program.id, student);
  const at = Date.now() - (10 + (number % 40)) * DAY_MS;
  const own = { by: student, at };
  const answers = {
    fullName: `Sample Member ${number}`,
    place: '',
    background: WORDS,
    purpose: WORDS,
  };
  const file = {
    name: 'work.pdf',
    path: '',
    contentType: 'application/pdf',
    bytes: 1,
    pages: 7,
  };
  const history: Act[] = [
    {
      ...own,
      id: 'applied',
      type: 'applied',
      answers,
      terms: termsOf(program),
    },
    { by: teacher, at, id: 'admitted', type: 'admitted', message: WORDS },
  ];
  if (number % 3 === 0)
    history.push({
      ...own,
      id: 'work',
      type: 'handed-in',
      step: program.steps[0]?.id ?? '',
      file,
    });
  const key = { program: program.id, student };
  await enrolments.merge(id, { ...key, history, sortKey: sortKeyOf(at, id) });
  await studyPlans.merge(id, {
    ...key,
    classId: 'sample',
    zone: ['America/Chicago', 'Europe/Athens', 'Asia/Tokyo'][number % 3],
    done: Array.from({ length: number % LESSONS }, (_, lesson) => `${lesson}`),
  });
}

async function addClass(): Promise<void> {
  await outlines.merge(program.id, {
    entries: Array.from({ length: LESSONS }, (_, at): Entry => ({
      kind: 'lesson',
      id: `${at}`,
      title: `Sample lesson ${at + 1}`,
      dueDays: 7 * (at + 1),
      draft: false,
    })),
  });
  await classes.merge('sample', {
    name: 'Sample class',
    program: program.id,
    start: addDays(new Date().toISOString(), -40),
    ended: false,
  });
}

/** Milliseconds until the grid is drawn with all its students counted, and how many of them its request took. */
async function measure(
  page: Page,
  url: string,
  students: number,
): Promise<number[]> {
  const runs: number[][] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    await page.goto('about:blank');
    await page.goto(url + routes.students, { waitUntil: 'commit' });
    const shown = await page.waitForFunction((everyone) => {
      const [request] = performance.getEntriesByName(
        `${location.origin}/api/students`,
      );
      const drawn =
        document.querySelector('tbody tr') &&
        document.querySelector('option')?.text === everyone;
      return drawn && request && [performance.now(), request.duration];
    }, `Everyone (${students})`);
    runs.push((await shown.jsonValue()) || []);
    await page.waitForLoadState('networkidle');
  }
  return [0, 1].map((at) =>
    median(runs.slice(WARM_UPS).map((times) => times[at] ?? NaN)),
  );
}

export async function gridTable(
  browser: Browser,
  { url }: BenchSite,
): Promise<Table> {
  const page = await browser.newPage();
  await logIn(page, url, 'Sample Dean');
  const teacher = found(
    await uidOfEmail('sample.dean@example.org'),
    'The dean could not log in.',
  );
  await updateNodes({ [`members/${teacher}/role`]: 'faculty' });
  await addClass();

  const times: number[][] = [];
  let added = 0;
  for (const students of [20, 200]) {
    while (added < students) await addStudent(added++, teacher);
    times.push(await measure(page, url, students));
  }
  await page.close();

  const rows = ['The grid opens', 'Of which, its request'].map((name, at) => {
    const [few = NaN, many = NaN] = times.map((each) => each[at]);
    const target =
      at === 0 ? `${TARGET}: ${verdict(many / few <= TARGET)}` : '';
    return [
      name,
      Math.round(few),
      Math.round(many),
      (many / few).toFixed(2),
      target,
    ];
  });
  return {
    title: `Who needs me, with ${LESSONS} lessons, in ms: median of ${RUNS}`,
    rows: [['', '20 students', '200 students', 'Ratio', 'Target'], ...rows],
  };
}
