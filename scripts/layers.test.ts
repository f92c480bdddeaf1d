import { execFileSync } from 'node:child_process';

const UPWARD = 'import/no-restricted-paths';
const CIRCLE = 'site/no-circles';

const CASES = [
  ['lib/shared/deadline.ts', '@/lib/firebase/nodes', [UPWARD, CIRCLE]],
  ['lib/firebase/probe.ts', '@/lib/platform/config/server', [UPWARD]],
  ['lib/platform/cache/new.ts', '@/lib/platform/http/body', [UPWARD]],
  ['lib/platform/http/new.ts', '@/lib/features/blog/slug', [UPWARD]],
  ['lib/features/events/new.ts', '@/lib/features/blog/slug', [UPWARD]],
  ['lib/features/events/new.ts', '@/lib/site/health/server', [UPWARD]],
  ['components/ui/new.tsx', '@/lib/firebase/nodes', [UPWARD]],
  ['app/new.ts', '@/testing/people', [UPWARD]],
  ['local/database/order.ts', './tree', [CIRCLE]],
  ['lib/features/reports/new.ts', '@/lib/features/blog/slug', []],
];

// In a process of its own, because Jest cannot load ESLint's configuration.
const LINT = `
  const eslint = new (require('eslint').ESLint)();
  Promise.all(JSON.parse(process.argv[1]).map(async ([filePath, from]) => {
    const text = "import type * as other from '" + from + "'; export type Other = typeof other;";
    const [{ messages }] = await eslint.lintText(text, { filePath });
    return [filePath, from, messages.map(({ ruleId }) => ruleId).sort()];
  })).then((found) => console.log(JSON.stringify(found)));`;

test('ESLint refuses an import upward, sideways or in a circle, even of a type', () => {
  const found = execFileSync(process.execPath, [
    '-e',
    LINT,
    JSON.stringify(CASES),
  ]);
  expect(JSON.parse(String(found))).toEqual(CASES);
});
