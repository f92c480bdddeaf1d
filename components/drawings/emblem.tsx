import type { ReactNode } from 'react';
import type { Topic } from '@/lib/platform/content/topics';
import { LineDrawing } from './line-drawing';

const OPEN_DOOR =
  'M5 43h38M10 43V20a14 14 0 0 1 28 0v23M15 43V20a9 9 0 0 1 18 0v23M15 43l9-4V15l-5-2.5M21 28v2';
const CHALICE =
  'M13 19h22c0 9-5 13-11 13s-11-4-11-13ZM24 32v6m-8 6c2-4 5-6 8-6s6 2 8 6ZM24 3a6 6 0 1 0 .01 0M24 6.5v5M21.5 9h5M15 24h18';
const OIL_LAMP =
  'M5 26l9 2c5-4 17-4 23 1-1 7-7 10-15 10S8 34 5 26ZM37 29c7-8 11 4-2 5M18 39l-2 4h14l-2-4M21 29.5h8M8 22c-5-3-3-8 0-13 3 5 5 10 0 13Z';
const BOAT =
  'M5 31h38c-2 5-6 7-10 7H15c-4 0-8-2-10-7ZM23 31V3m-3 3h6M23 10c8 3 13 9 14 17H23M19 14c-2 6-5 10-9 13h9ZM6 43q3 3 6 0 3 3 6 0 3 3 6 0 3 3 6 0 3 3 6 0 3 3 6 0';
const OPEN_EYE =
  'M4 29c11-14 29-14 40 0-11 14-29 14-40 0ZM24 22.5a6.5 6.5 0 1 0 .01 0M24 27.5a1.5 1.5 0 1 0 .01 0M24 5v8M13 8l3 7M35 8l-3 7M4 15l5 5M44 15l-5 5';
const STAR_IN_CIRCLES =
  'M24 4a20 20 0 1 0 .01 0M24 9a15 15 0 1 0 .01 0M24 9q1 14 15 15-14 1-15 15-1-14-15-15 14-1 15-15Z';
const THREE_RINGS =
  'M24 5a12 12 0 1 0 .01 0M16 19a12 12 0 1 0 .01 0M32 19a12 12 0 1 0 .01 0';
const JAR =
  'M17 8c2-5 12-5 14 0ZM19 8v4c-5 3-7 7-7 12 0 8 4 15 8 20h8c4-5 8-12 8-20 0-5-2-9-7-12V8M19 11c-8-3-11 4-5 6M29 11c8-3 11 4 5 6M12 23h24M13 30h22M15 28l3-3 3 3 3-3 3 3 3-3 3 3';
const CANDLE_AND_BOOK =
  'M24 34c-6-4-13-4-19-2v10c6-2 13-2 19 2 6-4 13-4 19-2V32c-6-2-13-2-19 2v10M21 28V18h6v10M24 14c-4-2-3-6 0-10 3 4 4 8 0 10ZM13 10h3M32 10h3';

const OUTLINES: Record<Topic['id'], string> = {
  welcome: OPEN_DOOR,
  'who-we-are': CHALICE,
  mission: OIL_LAMP,
  independence: BOAT,
  gnosis: OPEN_EYE,
  theology: STAR_IN_CIRCLES,
  unity: THREE_RINGS,
  'nag-hammadi': JAR,
  'modern-practices': CANDLE_AND_BOOK,
};

export function Emblem({ topic }: { topic: Topic['id'] }): ReactNode {
  return (
    <LineDrawing viewBox="0 0 48 48" width={56} height={56}>
      <path d={OUTLINES[topic]} />
    </LineDrawing>
  );
}
