import { execFileSync } from 'node:child_process';

export function liveProcesses() {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,args='], {
    encoding: 'utf8',
  })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent, , ...args]) => ({
      pid: +pid,
      parent: +parent,
      command: args.join(' '),
    }));
}

export function familyOf(pid: number, all = liveProcesses()) {
  return [
    ...all.filter((entry) => entry.pid === pid),
    ...all
      .filter((entry) => entry.parent === pid)
      .flatMap((entry) => familyOf(entry.pid, all)),
  ];
}
