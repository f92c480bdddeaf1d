/** What can be reported, as the screens and the log name it. `subjects.ts` finds each. */
export const KINDS = {
  message: 'message',
  post: 'post',
  comment: 'comment',
  prayer: 'prayer request',
} as const;

export type Kind = keyof typeof KINDS;

export interface Target {
  kind: Kind;
  target: string;
  /** Of a message that is not in the main room. */
  room?: string;
}
