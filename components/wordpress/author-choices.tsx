import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import type { MemberRow } from '@/lib/features/members/schema';
import type { Plan, PlannedAuthor } from '@/lib/features/wordpress/plan';
import type { AuthorRow } from '@/lib/features/wordpress/schema';
import { counted } from '@/lib/shared/text/counted';
import { MemberDialog } from './member-dialog';

/** By the author's id. */
export type Choices = Map<string, MemberRow>;

interface AuthorChoicesProps {
  plan: Plan;
  known: AuthorRow[];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function AuthorChoices({
  plan,
  known,
  choices,
  onChange,
}: AuthorChoicesProps): ReactNode {
  const [asking, setAsking] = useState<PlannedAuthor>();
  const writing = new Set(
    plan.posts.flatMap((post) => (post.standing === 'new' ? post.author : [])),
  );
  if (writing.size === 0) return null;

  function row(author: PlannedAuthor): ReactNode {
    const { id, name, posts } = author;
    const chosen = choices.get(id);
    const member =
      chosen?.displayName ?? known.find((each) => each.id === id)?.member?.name;
    const undo = (): void =>
      onChange(new Map([...choices].filter(([other]) => other !== id)));
    return (
      <li
        key={id}
        className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3"
      >
        <p className="min-w-0 wrap-anywhere">
          <bdi>{name}</bdi>
          <span className="block text-base text-muted">
            {counted(posts, 'post')}
            {member && `, for ${member}`}
          </span>
        </p>
        <Button
          look="secondary"
          aria-label={`${chosen ? 'Undo' : 'Give to a member'}: ${name}`}
          onClick={chosen ? undo : () => setAsking(author)}
        >
          {chosen ? 'Undo' : 'Give to a member'}
        </Button>
      </li>
    );
  }

  return (
    <div>
      <h3 className="text-xl">Authors</h3>
      <p className="mt-3 text-base text-muted">
        Posts keep their author’s name. To be edited, they must be given to a
        member, now or later. Until then, drafts wait on this page.
      </p>
      <ul className="divide-y divide-line">
        {plan.authors.filter(({ id }) => writing.has(id)).map(row)}
      </ul>
      {asking && (
        <MemberDialog
          author={asking.name}
          onChoose={(member) =>
            onChange(new Map(choices).set(asking.id, member))
          }
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
