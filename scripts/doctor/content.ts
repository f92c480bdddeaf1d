import { readdirSync } from 'node:fs';
import path from 'node:path';
import { EXAMPLE_DOMAIN, type Finding } from './finding';

const STAND_IN_NAME = 'Gnostic Christian Union';

function labelOf(entry: unknown, index: string): string {
  const { id, label, name } = Object(entry);
  return String(id ?? label ?? name ?? `entry ${Number(index) + 1}`);
}

/** Where the stand-ins are in one file's data, however deep, so new facts need no change here. */
export function standInsIn(data: unknown, trail: string[] = []): string[] {
  if (typeof data !== 'object' || data === null) return [];
  const isMarked = 'sample' in data && data.sample === true;
  const inside = Object.entries(data).flatMap(([key, value]) => {
    const name = Array.isArray(data) ? labelOf(value, key) : key;
    if (key.endsWith('IsSample') && value === true)
      return `${[...trail, key.replace('IsSample', '')].join(' > ')} is a sample`;
    if (typeof value === 'string' && !isMarked && EXAMPLE_DOMAIN.test(value))
      return `${[...trail, name].join(' > ')} is still ${value}`;
    return standInsIn(value, [...trail, name]);
  });
  return isMarked ? [`${trail.join(' > ')} is a sample`, ...inside] : inside;
}

export async function checkContent(folder: string): Promise<Finding[]> {
  // Imported late, so that a fault in the content is a finding like any other.
  const { tuitionStatement } =
    await import('../../lib/platform/content/programs');
  const { SHIPPED } = await import('../../lib/platform/content/content');

  const findings: Finding[] = [];
  for (const file of readdirSync(folder).sort()) {
    if (!/(?<!\.test)\.ts$/.test(file)) continue;
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const exported: object = require(path.resolve(folder, file));
    for (const standIn of standInsIn({ ...exported })) {
      const text =
        standIn === 'seminary > tuition is a sample'
          ? `confirm this wording of the tuition, then delete its mark:\n"${tuitionStatement(SHIPPED)}"`
          : standIn;
      findings.push(['fix', `content/${file}: ${text}`]);
    }
  }
  if (findings.length === 0) findings.push(['ok', 'No sample facts are left.']);
  if (SHIPPED.community.name === STAND_IN_NAME) {
    findings.push([
      'note',
      `content/community.ts: the name is "${STAND_IN_NAME}", as shipped. Change it if yours differs.`,
    ]);
  }
  return findings;
}
