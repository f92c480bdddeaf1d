import path from 'node:path';
import type { ChatResult, Crowd } from './chat-crowd';
import { jsonFrom } from './child';
import { type Table, verdict } from './table';

/** With no rooms, they are all in the main one. */
const CROWDS: Crowd[] = [
  { members: 100, rooms: 0, perSecond: 10, seconds: 30 },
  { members: 1000, rooms: 20, perSecond: 20, seconds: 30 },
];

async function rowOf(crowd: Crowd): Promise<(string | number)[]> {
  const { deliveries, lost, doubled, disordered, median, p95, slowest } =
    await jsonFrom<ChatResult>([
      '--conditions=react-server',
      '--require',
      'tsx/cjs',
      path.join(__dirname, 'chat-crowd.ts'),
      JSON.stringify(crowd),
    ]);
  const { members, rooms, perSecond } = crowd;
  return [
    `${members} in ${rooms ? `${rooms} private rooms` : 'the main room'}, ${perSecond} messages a second`,
    deliveries,
    lost,
    doubled,
    disordered,
    ...[median, p95, slowest].map(Math.round),
    verdict(lost + doubled + disordered === 0 && p95 <= 100),
  ];
}

export async function chatTable(): Promise<Table> {
  const rows = [];
  for (const crowd of CROWDS) rows.push(await rowOf(crowd));
  return {
    title: 'Chat: each member on a connection of their own',
    rows: [
      [
        'Members',
        'Deliveries',
        'Lost',
        'Doubled',
        'Out of order',
        'Median ms',
        '95% ms',
        'Slowest ms',
        'Target',
      ],
      ...rows,
    ],
  };
}
