import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { chromium } from 'playwright/test';
import { findProgram, isProgram } from '../local/process/find-program';
import { installPackages, isRootOnDebian } from './debian';

const PROGRAM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Keeps the browser from reaching anything but this machine. */
export const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-proxy-server',
  // Chromium still looks up Google's hosts after all of the above.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

/** `shell` prefers Chromium's headless shell, which opens a page in a fifth of the time. */
type Kind = 'full' | 'shell';

const SHELL = 'chromium-headless-shell';

export function findChrome(kind: Kind = 'full'): string | undefined {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) {
    if (!isProgram(CHROME_PATH))
      throw new Error(`CHROME_PATH is not a program: ${CHROME_PATH}`);
    return CHROME_PATH;
  }
  return [
    kind === 'shell' ? findProgram(SHELL) : undefined,
    ...PROGRAM_NAMES.map((name) => findProgram(name)),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].map(
      (folder) =>
        folder && path.join(folder, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find((file) => file && isProgram(file));
}

export function installChromeIfMissing(kind: Kind = 'full'): void {
  if (findChrome(kind)) return;
  console.log('No Chromium or Chrome was found. Installing Chromium…');
  const started = Date.now();
  if (isRootOnDebian()) {
    installPackages([kind === 'shell' ? SHELL : 'chromium']);
  } else {
    spawnSync(
      process.execPath,
      [playwrightCli(), 'install', '--no-shell', 'chromium'],
      { stdio: 'inherit' },
    );
  }
  if (!findChrome(kind)) {
    throw new Error(
      'Chromium could not be installed. Install it or Chrome, or set CHROME_PATH.',
    );
  }
  console.log(`Installed in ${Math.round((Date.now() - started) / 1000)} s.`);
}

export function playwrightCli(): string {
  return path.join(require.resolve('playwright/package.json'), '../cli.js');
}
