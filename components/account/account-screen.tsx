'use client';

import { type ReactNode, useState } from 'react';
import { ClergyConsent } from '@/components/clergy/clergy-consent';
import { ConversationChoices } from '@/components/conversations/conversation-choices';
import { MembersOnly } from '@/components/session/members-only';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { News } from '@/components/ui/news';
import { Section } from '@/components/ui/page';
import { download } from '@/lib/platform/http/download';
import { routes } from '@/lib/shared/routes';
import { DeleteAccount } from './delete-account';
import { PrivacyChoices } from './privacy-choices';

export function AccountScreen(): ReactNode {
  const [deleted, setDeleted] = useState(false);
  if (deleted)
    return (
      <News tone="success">Your account has been deleted. Go in peace.</News>
    );
  return (
    <MembersOnly invitation="see your account" admits="anyone">
      <PrivacyChoices />
      <ConversationChoices />
      <ClergyConsent />
      <Section title="Email and push">
        <p>
          Choose what we send you, and how discreetly, under{' '}
          <Link href={routes.noticeChoices} className="link">
            Email and push
          </Link>
          .
        </p>
      </Section>
      <Section title="Your data">
        <p>
          One ZIP file holds your profile, posts, messages, comments, prayer
          requests, studies and every file that you uploaded. To read it, unpack
          it and open index.html. The{' '}
          <Link href={routes.privacy} className="link">
            privacy page
          </Link>{' '}
          says who can see each.
        </p>
        <ButtonRow>
          <ActionButton action={() => download('/api/account', 'my-data.zip')}>
            Download my data
          </ActionButton>
        </ButtonRow>
      </Section>
      <DeleteAccount onDeleted={() => setDeleted(true)} />
    </MembersOnly>
  );
}
