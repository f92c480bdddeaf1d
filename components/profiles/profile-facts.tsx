import type { ReactNode } from 'react';
import { Fact, Facts } from '@/components/ui/facts';
import { MemberLink } from '@/components/ui/member-link';
import type { ProfileView } from '@/lib/features/profiles/schema';
import { mailLink, shortAddress } from '@/lib/shared/text/web-address';

export function ProfileFacts({ profile }: { profile: ProfileView }): ReactNode {
  const { bio, email, website, links } = profile;
  return (
    <Facts>
      <Fact label="Bio">
        <p className={bio ? 'typed' : 'text-muted'}>
          {bio || 'No bio available'}
        </p>
      </Fact>
      {email && (
        <Fact label="Email">
          <a href={mailLink(email)} className="link">
            {email}
          </a>
        </Fact>
      )}
      {website && (
        <Fact label="Website">
          <MemberLink href={website}>{shortAddress(website)}</MemberLink>
        </Fact>
      )}
      {links.length > 0 && (
        <Fact label="Additional Links">
          <ul>
            {links.map((link) => (
              <li key={link} className="*:inline-block *:py-2">
                <MemberLink href={link}>{shortAddress(link)}</MemberLink>
              </li>
            ))}
          </ul>
        </Fact>
      )}
    </Facts>
  );
}
