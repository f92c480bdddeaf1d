import type { ReactNode } from 'react';
import { MembersOnly } from '@/components/session/members-only';
import { FacultyFrame } from '@/components/studies/faculty-frame';

export default function FacultyLayout({
  children,
}: {
  children: ReactNode;
}): ReactNode {
  return (
    <MembersOnly
      title="Faculty"
      invitation="read your students’ work"
      admits="faculty"
    >
      <FacultyFrame>{children}</FacultyFrame>
    </MembersOnly>
  );
}
