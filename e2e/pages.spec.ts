import { SHIPPED } from '@/lib/platform/content/content';
import { shownIn } from '@/lib/platform/content/navigation';
import { expect, test } from './fixtures';

const { community } = SHIPPED;

const NOT_ACCREDITED =
  /ecclesiastical.+not regionally accredited.+not equal to accredited academic degrees/;
const FREE_WITH_TUITION =
  /certificate, bachelor, master and doctoral-level programs are free, except for Foundations and Certificate Program, which cost \$300\.00 \(US\) each/;

const FACTS = {
  '/seminary': [
    FREE_WITH_TUITION,
    NOT_ACCREDITED,
    'degree by dissertation or thesis',
  ],
  '/seminary/formation': [
    'What formation means',
    'The place of education',
    'The role of the clergy',
    'Gnosticism today',
  ],
  '/seminary/requirements': [
    'Our goals',
    'Ordination',
    'Incardination',
    'Critical review of three books',
  ],
  '/seminary/foundations': [
    'The texts',
    '6–9 pages',
    'Cost$300.00',
    FREE_WITH_TUITION,
  ],
  '/seminary/certificate-programs': [
    'Synopsis of two texts, 5–8 pages',
    'Cost$300.00',
    FREE_WITH_TUITION,
  ],
  '/seminary/degree-programs': [
    'Degree by Thesis',
    'Degree by Dissertation',
    'The difference between the two',
    NOT_ACCREDITED,
  ],
  '/seminary/ministry': [
    'Doctor of Ministry in Pastoral Leadership',
    'Master of Ministry in Pastoral Leadership',
    'Bachelor of Ministry in Pastoral Leadership',
    'Diploma in Ministry',
    'Concentrations',
    NOT_ACCREDITED,
  ],
  '/seminary/accreditation': ['State-authorised', NOT_ACCREDITED],
  '/privacy': [
    'sets no cookies',
    'public profile',
    'appear offline',
    'Google Firebase',
  ],
};

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  for (const [path, facts] of Object.entries(FACTS)) {
    test(`${path} states its facts`, async ({ page }) => {
      await page.goto(path);
      for (const fact of facts)
        await expect(page.getByRole('main')).toContainText(fact);
    });
  }

  test('the home page has its welcome, two sections and two social links', async ({
    page,
  }) => {
    await page.goto('/');
    const main = page.getByRole('main');
    await expect(main.getByRole('heading', { level: 1 })).toHaveText(
      community.name,
    );
    await expect(main).toContainText('Welcome. We are Christians');
    for (const name of ['An independent church', 'An old way of knowing']) {
      await expect(main.getByRole('heading', { name })).toBeVisible();
    }
    await expect(main.locator('a[href^="https://"]:has(svg)')).toHaveText([
      /group page/,
      /video channel/,
    ]);
  });

  test('a card on the home page leads to its full text', async ({ page }) => {
    await page.goto('/');
    await page
      .getByRole('article')
      .filter({ hasText: 'Fourth-century books' })
      .click();
    await expect(
      page.getByRole('heading', { level: 2, name: 'The Nag Hammadi Library' }),
    ).toBeInViewport();
  });

  test('the seminary compares its programs and offers a mail link', async ({
    page,
  }) => {
    await page.goto('/seminary');
    await expect(page.getByRole('columnheader')).toHaveText([
      'Program',
      'Award',
      'Work',
      'Cost',
    ]);
    await expect(page.getByRole('row', { name: /^Foundations/ })).toContainText(
      /6–9 pages\$300\.00/,
    );
    await expect(
      page.getByRole('row', { name: /^Degree by Thesis/ }),
    ).toContainText('Free');
    await expect(
      page.getByRole('link', { name: 'Contact Us' }),
    ).toHaveAttribute('href', `mailto:${community.email}`);
  });

  test('the requirements name three books and seven parishes', async ({
    page,
  }) => {
    await page.goto('/seminary/requirements');
    await expect(page.locator('cite')).toHaveCount(3);
    await expect(page.locator('#parishes').getByRole('listitem')).toHaveCount(
      7,
    );
    await expect(
      page.getByRole('link', { name: 'contact us', exact: true }),
    ).toBeVisible();
  });

  test('twelve books are recommended, two with a PDF', async ({ page }) => {
    await page.goto('/seminary/recommended');
    await expect(page.locator('cite')).toHaveCount(12);
    await expect(page.getByRole('link', { name: /^PDF available/ })).toHaveText(
      [/Pistis Sophia/, /Fragments of a Faith Forgotten/],
    );
  });

  test('a stand-in contact address is labelled as one', async ({ page }) => {
    await page.goto('/seminary');
    await expect(page.getByText('Sample address')).toHaveCount(
      community.emailIsSample ? 1 : 0,
    );
  });

  test('a term in the prose leads to its Greek in the glossary', async ({
    page,
  }) => {
    await page.goto('/seminary/foundations');
    await page.getByRole('link', { name: 'Pleroma' }).click();
    await expect(page.getByText('πλήρωμα')).toBeInViewport();
  });

  test('the side navigation reaches every seminary page, and breadcrumbs lead back', async ({
    page,
  }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Explore the seminary' }).click();
    const navigation = page.getByRole('navigation', { name: 'Seminary pages' });
    for (const { label, href } of shownIn(SHIPPED, 'seminary')) {
      await navigation.getByRole('link', { name: label }).click();
      await expect(page).toHaveURL(href);
      await expect(navigation.locator('[aria-current=page]')).toHaveText(label);
      if (/events|apply/.test(href)) continue;
      await expect(
        page.getByRole('region', { name: 'At a glance' }),
      ).toBeVisible();
      await expect(
        page.getByRole('heading', { name: 'Your next step' }),
      ).toBeVisible();
    }
    await page
      .getByRole('navigation', { name: 'Breadcrumb' })
      .getByRole('link', { name: 'Seminary' })
      .click();
    await expect(page).toHaveURL('/seminary');
  });
});
