import { findProgram } from '../local/process/find-program';
import { installPackages, isRootOnDebian } from './debian';

/** Debian's packages, each with a program that shows it to be there. */
const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  'webkit2gtk-driver': 'WebKitWebDriver',
  xvfb: 'xvfb-run',
  xauth: 'xauth',
};

export const hasOtherBrowsers = (): boolean =>
  Object.values(PACKAGES).every((program) => findProgram(program));

export function installOtherBrowsers(): void {
  if (hasOtherBrowsers()) return;
  const names = Object.keys(PACKAGES);
  if (!isRootOnDebian())
    return console.log(
      `WebKit and Firefox will not be tried. They need Debian's ${names.join(', ')}.`,
    );
  installPackages(names);
  if (!hasOtherBrowsers())
    throw new Error('WebKit and Firefox could not be installed.');
}
