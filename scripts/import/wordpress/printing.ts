import {
  type Plan,
  type Skipped,
  skippedIn,
} from '../../../lib/features/wordpress/plan';
import { type Report, reportLine } from '../../../lib/features/wordpress/run';
import { remarksOn, summaryOf } from '../../../lib/features/wordpress/summary';
import type { Uploads } from '../../../lib/features/wordpress/uploads/uploads';
import type { Member } from '../../../lib/platform/identity/schema';
import { counted } from '../../../lib/shared/text/counted';

/** Words from the file must not steer the terminal. */
const say = (line: string): void => console.log(line.replace(/\p{Cc}/gu, '?'));

function printSkipped(skipped: Skipped[]): void {
  for (const { what, reason } of skipped) say(`Skipped ${what}: ${reason}.`);
}

export function printPlan(
  plan: Plan,
  uploads: Uploads,
  members: Map<string, Member>,
): void {
  printSkipped(skippedIn(plan));
  for (const { title, says } of remarksOn(plan)) say(`“${title}”: ${says}`);
  say(`From the WordPress site ${plan.survey.name}:`);
  for (const line of summaryOf(plan, uploads)) say(`  ${line}`);
  for (const { id, name, login, posts } of plan.authors) {
    const member = members.get(id);
    say(
      `  ${name} (${login}) wrote ${counted(posts, 'post')}${member ? `, which will be given to ${member.displayName}` : ''}.`,
    );
  }
  if (
    plan.posts.some(
      (post) =>
        post.kind === 'post' &&
        post.standing === 'new' &&
        !members.has(post.author),
    )
  )
    say(
      '  Posts keep their authors’ names, and drafts wait under Import in Administration, until they are given to a member.',
    );
}

export function printReport(report: Report): void {
  printSkipped(report.skipped);
  say(reportLine(report));
}
