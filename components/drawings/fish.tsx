import type { ReactNode } from 'react';
import { FISH_PATH } from '@/lib/shared/fish';
import { LineDrawing } from './line-drawing';

export function Fish({ className }: { className?: string }): ReactNode {
  return (
    <LineDrawing
      viewBox="0 0 100 60"
      width={100}
      height={60}
      strokeWidth={2}
      className={className}
    >
      <path d={FISH_PATH} />
    </LineDrawing>
  );
}
