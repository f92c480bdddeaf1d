/** Only `fix` stands in the way of going live. */
export type Finding = [level: 'ok' | 'note' | 'fix', text: string];

/** Prints a heading, and under it what a check finds or throws. */
export type Report = (
  title: string,
  check: () => Promise<Finding[]>,
) => Promise<void>;

export const faultsIn = (error: Error): Finding[] =>
  error.message.split(/\n(?! )/).map((text) => ['fix', text]);
