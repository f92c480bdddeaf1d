// The links in the bar and in the footer, in order. A link to a page that is hidden or gone is not shown.
// The seminary's navigation follows the labels in content/pages.ts, unless a list called "seminary" is added here.
export const navigation = {
  bar: [
    { label: 'About', href: '/about' },
    { label: 'Seminary', href: '/seminary' },
    { label: 'Events', href: '/seminary/events' },
    { label: 'Parishes', href: '/parishes' },
    { label: 'Blogs', href: '/blogs' },
    { label: 'Contact', href: '/contact' },
    { label: 'Give', href: '/give' },
    { label: 'Search', href: '/search' },
  ],
  footer: [
    { label: 'Your first visit', href: '/first-visit' },
    { label: 'Safeguarding', href: '/safeguarding' },
    { label: 'Search', href: '/search' },
    { label: 'Glossary', href: '/glossary' },
    { label: 'Clergy', href: '/clergy' },
    { label: 'Verify a certificate', href: '/verify' },
    { label: 'Privacy', href: '/privacy' },
  ],
};
