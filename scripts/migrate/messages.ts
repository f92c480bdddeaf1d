import { transactNode } from '../../lib/firebase/nodes';
import { isObject } from '../import/layout';
import { noTime, timeMend } from '../import/prepare';
import { messageTime } from '../import/times';
import { everyChild } from '../../lib/firebase/stored';
import type { Fault, Findings, Need } from './need';

function retime(key: string, time: number): Promise<boolean> {
  return transactNode(`messages/${key}`, (current) =>
    isObject(current)
      ? { ...current, ...timeMend(current.timestamp, time) }
      : current,
  );
}

function examine(key: string, value: unknown): Need | Fault | null {
  const record = { noun: 'message', key } as const;
  if (!isObject(value)) return { ...record, reason: 'it is not a record' };
  const sent = messageTime(value.timestamp, key);
  if (sent && sent.time === value.timestamp) return null;
  // Liking a message just as it was deleted left such a record, and a time would show it as a blank.
  if (!value.text && !value.imageUrl)
    return { ...record, reason: 'it has neither text nor a picture' };
  if (!sent) return { ...record, reason: noTime(value.timestamp) };
  return {
    ...record,
    lacks: `a time in milliseconds${sent.guess ? `, ${sent.guess}` : ''}`,
    age: sent.time,
    meet: () => retime(key, sent.time),
  };
}

export async function* surveyMessages(): Findings {
  for await (const { key, value } of everyChild('messages'))
    yield examine(key, value);
}
