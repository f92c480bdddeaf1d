import { counted } from '../../lib/shared/text/counted';
import { progress } from '../operator/progress';
import { surveyMessages } from './messages';
import type { Fault, Need } from './need';
import { surveyPosts } from './posts';
import { surveyProfiles } from './profiles';

/** Reads every profile, post and message, and writes nothing. */
export async function survey(): Promise<{ needs: Need[]; faults: Fault[] }> {
  const advance = progress('records read');
  let needs: Need[] = [];
  const faults: Fault[] = [];
  for (const findings of [surveyProfiles, surveyPosts, surveyMessages]) {
    const found: Need[] = [];
    for await (const finding of findings()) {
      if (finding && 'meet' in finding) found.push(finding);
      else if (finding) faults.push(finding);
      advance();
    }
    needs = needs.concat(found.sort((a, b) => a.age - b.age));
  }
  return { needs, faults };
}

export function describeNeeds(needs: Need[]): string {
  return [...new Set(needs.map(({ noun }) => noun))]
    .map((noun) =>
      counted(needs.filter((need) => need.noun === noun).length, noun),
    )
    .join(', ');
}
