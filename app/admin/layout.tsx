import type { ReactNode } from 'react';
import { AdminFrame } from '@/components/admin/admin-frame';

export default function AdminLayout({
  children,
}: {
  children: ReactNode;
}): ReactNode {
  return <AdminFrame>{children}</AdminFrame>;
}
