import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';

export default function MarksRead({ id }: { id: string }): null {
  useReadsNotices('announcement', id);
  return null;
}
