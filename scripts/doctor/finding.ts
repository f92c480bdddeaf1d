/** Only `fix` stands in the way of going live. */
export type Finding = [level: 'ok' | 'note' | 'fix', text: string];
