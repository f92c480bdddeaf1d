import { writeFileSync } from 'node:fs';
import { hasOtherBrowsers } from '../../scripts/other-browsers';
import { expect } from '../fixtures';
import { test } from '../own-site';
import { samplePicture } from '../sample-picture';
import type { Driver } from './driver';
import { openFirefox } from './firefox';
import { openWebKit } from './webkit';

const named = (tag: string, name: string) =>
  `//${tag}[normalize-space()="${name}" or @aria-label="${name}"]`;
const labelled = (name: string) =>
  `//*[@id=${named('label', name)}/@for or @aria-labelledby=${named('*', name)}/@id or @aria-label="${name}"]`;

function using(driver: Driver) {
  const holds = (path: string, what: string) =>
    expect
      .poll(
        () =>
          driver.evaluate(
            `(e => Boolean(e && ${what}))(document.evaluate(${JSON.stringify(path)}, document, null, 9).singleNodeValue)`,
          ),
        `${path}: ${what}`,
      )
      .toBe(true);
  const see = (path: string) => holds(path, 'e.offsetWidth');
  async function click(path: string) {
    // WebKit's driver scrolls the page to its target, but not a dialog.
    await holds(
      path,
      'e.offsetWidth && !e.scrollIntoView({ block: "center" })',
    );
    await driver.click(path);
  }
  return {
    holds,
    see,
    click,
    press: (name: string) => click(named('button', name)),
    write: (label: string, text: string) =>
      click(labelled(label)).then(() => driver.type(text)),
    fits: () => holds('/html', 'e.scrollWidth <= e.clientWidth'),
  };
}

test.skip(!hasOtherBrowsers(), '"npm test -- all" installs these on Debian.');

let driver: Driver;
test.afterEach(async ({}, result) => {
  if (result.status !== 'passed')
    writeFileSync(result.outputPath('failure.png'), await driver.screenshot());
  await driver.close();
});

for (const [name, open] of Object.entries({
  WebKit: openWebKit,
  Firefox: openFirefox,
}))
  test(`in ${name}, the bishop logs in, chats with a picture, writes a post and edits a page`, async ({
    site,
  }, result) => {
    test.slow();
    driver = await open();
    const { holds, see, click, press, write, fits } = using(driver);

    await driver.goto(`${site.url}/meta`);
    await click(`//main${named('button', 'Login')}`);
    await press('Use the sample administrator');

    await write('Type your message', 'Peace be with you');
    const picture = result.outputPath('lamp.png');
    writeFileSync(picture, (await samplePicture()).buffer);
    await driver.choose('//input[@type="file"]', picture);
    await see('//img[@alt="The picture that you attached"]');
    await press('Send');
    const message = '//article[contains(., "Peace be with you")]';
    await see(`${message}[contains(., "Sent")]`);
    await holds(
      `${message}//img[starts-with(@src, "/media/")]`,
      'e.naturalWidth',
    );
    await fits();

    await driver.goto(`${site.url}/blogs/SampleAdministrator`);
    await press('Create Blog');
    await write('Title', 'On the lamp');
    await write('Content', 'It gives ');
    await press('Bold');
    await driver.type('light\nAnd warmth.');
    await press('Submit');
    await click(`//*[@role="status"]${named('a', 'View it')}`);
    await see('//main//p[.="It gives light"]/strong[.="light"]');
    await see('//main//p[.="And warmth."]');
    await fits();

    await driver.goto(`${site.url}/about`);
    await click(named('a', 'Edit this page'));
    await click(`${labelled('Text')}/p[1]`);
    await driver.type(' quietly ');
    await press('Publish');
    await see('//*[@role="status"][contains(., "Published")]');
    await fits();
    await driver.goto(`${site.url}/about`);
    await see('//main//p[contains(., "quietly")]');
  });
