import { Fragment, type ReactNode } from 'react';
import { CitedText } from '@/components/library/cited-text';
import { type Mention, splitMentions } from '@/lib/features/chat/mentions';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';

/** Their present name, or the one that was typed until that is known. */
function Mentioned({ uid, name }: Mention): ReactNode {
  const me = useMember();
  const own = uid === me.uid;
  const { data = own ? me : undefined } = useApi<{ displayName: string }>(
    own ? null : `/api/profiles/${uid}`,
  );
  return (
    <bdi
      className={`font-semibold text-accent ${own ? 'rounded bg-tint px-1' : ''}`}
    >
      @{data?.displayName ?? name}
    </bdi>
  );
}

export default function MentionText({
  text,
  mentions,
  linked,
}: {
  text: string;
  mentions: string[];
  linked?: boolean;
}): ReactNode {
  const Words = linked ? CitedText : Fragment;
  return splitMentions(text, mentions).map((piece, index) =>
    typeof piece === 'string' ? (
      <Words key={index}>{piece}</Words>
    ) : (
      <Mentioned key={index} {...piece} />
    ),
  );
}
