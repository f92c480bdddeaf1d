import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** Not its derivatives: Ubuntu's browsers only point to snaps. */
export function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return (
    process.getuid?.() === 0 &&
    existsSync(release) &&
    /^ID=debian$/m.test(readFileSync(release, 'utf8'))
  );
}

export function installPackages(names: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [
    ['update'],
    ['install', '--yes', '--no-install-recommends', ...names],
  ])
    spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env });
}
