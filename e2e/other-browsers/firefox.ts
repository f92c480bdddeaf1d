import puppeteer from 'puppeteer-core';
import { findProgram } from '../../local/process/find-program';
import { type Driver, WINDOW } from './driver';

export async function openFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    defaultViewport: WINDOW,
    // It then finds no host but this machine.
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.proxy.type': 0,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (path) => page.click(`xpath/${path}`),
    type: (text) => page.keyboard.type(text),
    choose: async (path, file) =>
      (await page.$(`xpath/${path}`)).uploadFile(file),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
