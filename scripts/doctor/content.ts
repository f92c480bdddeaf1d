import type { Content } from '../../lib/platform/content/content';
import type { Finding } from './finding';

/** Without the site's content, it reads `content/` alone. */
export async function checkContent(edited?: Content): Promise<Finding[]> {
  // Imported late, so that a fault in the content is a finding like any other.
  const { tuitionStatement } =
    await import('../../lib/platform/content/programs');
  const { SHIPPED } = await import('../../lib/platform/content/content');
  const { surveyOf } = await import('../../lib/site/getting-started/survey');

  const content = edited ?? SHIPPED;
  const { facts, pages, nameInDoubt, outdated, unreadable } =
    await surveyOf(content);
  const findings: Finding[] = [];
  for (const { name, isOriginal, standIns } of facts) {
    const place = isOriginal ? `content/${name}.ts` : 'Administration > Facts';
    for (const { words } of standIns) {
      const text =
        words === 'seminary > tuition is a sample'
          ? `confirm this wording of the tuition, then delete its mark:\n"${tuitionStatement(content)}"`
          : words;
      findings.push(['fix', `${place}: ${text}`]);
    }
  }
  for (const { path, file, body } of pages) {
    const place =
      body === undefined ? `content/pages/${file}` : 'Administration > Pages';
    findings.push(['fix', `${place}: ${path} has sample wording`]);
  }
  if (findings.length === 0) findings.push(['ok', 'No sample facts are left.']);
  if (nameInDoubt)
    findings.push([
      'note',
      `The name is "${content.community.name}", as shipped. Change it if yours differs.`,
    ]);
  for (const key of unreadable)
    findings.push([
      'fix',
      `The edit of ${key} cannot be read, so visitors do not see it. Save it again in Administration.`,
    ]);
  for (const key of outdated)
    findings.push([
      'note',
      `content/ has changed since ${key} was edited in the browser, and the edit hides that change. Compare them in Administration.`,
    ]);
  if (!edited)
    findings.push([
      'note',
      'Only content/ was read, with no edits from the browser.',
    ]);
  return findings;
}
