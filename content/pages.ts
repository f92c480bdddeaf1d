// Every information page. Its words are in content/pages/, in the file named here.
// A page with no file is one that the site fills itself, such as the blog.
// "description" shows under the title and in search engines. Change "updated" when the words change.
// A seminary page with a "label" is listed in the seminary's navigation, in this order.
export const pages = [
  {
    path: '/',
    file: 'home.mdx',
    title: 'Home',
    description:
      'An independent sacramental union of Gnostic Christians: who we are, what gnosis means, and how to study and pray with us.',
    updated: '2026-12-25',
  },
  {
    path: '/about',
    file: 'about.mdx',
    title: 'About the Union',
    description:
      'Who we are, what we believe, where our scriptures come from and how we pray, in nine short chapters.',
    updated: '2026-12-25',
  },
  {
    path: '/parishes',
    file: 'parishes.mdx',
    title: 'Parishes',
    description:
      'Where our communities meet, when they worship and who serves them.',
    updated: '2026-12-25',
  },
  {
    path: '/first-visit',
    file: 'first-visit.mdx',
    title: 'Your First Visit',
    description:
      'What happens at a service, what is asked of you, and how to join one online.',
    updated: '2026-12-25',
  },
  {
    path: '/safeguarding',
    file: 'safeguarding.mdx',
    title: 'Conduct and Safeguarding',
    description:
      'How we mean to treat one another, and what to do if something is wrong.',
    updated: '2026-12-25',
  },
  {
    // It is shown once content/giving.ts has a way to give.
    path: '/give',
    file: 'give.mdx',
    title: 'Give',
    description: 'How to support the worship and teaching of the church.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary',
    file: 'seminary.mdx',
    label: 'Overview',
    title: 'The Seminary',
    description:
      'Study Gnostic Christian scripture, theology and ministry, from a first course to a doctoral-level degree.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/formation',
    file: 'formation.mdx',
    label: 'Formation',
    inMenu: false,
    title: 'Formation',
    description:
      'How prayer, study and service shape a minister, and what Gnostic clergy are for today.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/requirements',
    file: 'requirements.mdx',
    label: 'Requirements',
    title: 'Requirements for Ordination and Incardination',
    description:
      'What the Union asks of those who seek holy orders, and of clergy ordained elsewhere who wish to serve with us.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/recommended',
    file: 'recommended.mdx',
    label: 'Recommended Reading',
    title: 'Recommended Reading',
    description:
      'A shelf for the student of Gnostic Christianity: first introductions, the ancient texts and the scholarly debate.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/ministry',
    file: 'ministry.mdx',
    label: 'Ministry',
    title: 'Ministry Programs',
    description:
      'A diploma and bachelor, master and doctoral degrees for those who lead worship and care for a community.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/foundations',
    file: 'foundations.mdx',
    label: 'Foundations',
    title: 'Foundations of Gnostic Christian Theology',
    description:
      'The place to begin: read the central texts for yourself, and set down in your own words what they teach.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/degree-programs',
    file: 'degree-programs.mdx',
    label: 'Degree Programs',
    title: 'Degree Programs',
    description:
      'Earn an ecclesiastical degree by thesis or by dissertation, and learn which of the two suits your question.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/certificate-programs',
    file: 'certificate-programs.mdx',
    label: 'Certificate Programs',
    title: 'Certificate Programs',
    description:
      'A short course in close reading: two texts, studied side by side and brought together in one paper.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/accreditation',
    file: 'accreditation.mdx',
    label: 'Accreditation',
    title: 'Accreditation',
    description:
      'What an ecclesiastical degree from this seminary is, what it is not, and what to check before you enrol.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/events',
    label: 'Events',
    title: 'Events',
    description:
      'Services, classes and gatherings of the Union and its seminary, in person and online.',
    updated: '2026-12-25',
  },
  {
    path: '/seminary/apply',
    file: 'apply.mdx',
    label: 'Apply',
    inMenu: false,
    title: 'Apply',
    description:
      'Choose a program, see what it asks and what it costs, and send your application.',
    updated: '2026-12-25',
  },
  {
    path: '/clergy',
    title: 'Register of Clergy',
    description:
      'The clergy of the Union, with their order, parish and present standing.',
    updated: '2026-12-25',
  },
  {
    path: '/verify',
    title: 'Verify a Certificate',
    description:
      'Check that a certificate came from us, and that it is still valid.',
    updated: '2026-12-25',
  },
  {
    path: '/blogs',
    title: 'Blogs',
    description:
      'Homilies, essays and notes from members of the Union, each writing in their own name.',
    updated: '2026-12-25',
  },
  {
    path: '/contact',
    title: 'Contact',
    description:
      'Ask about the Union, its parishes or its seminary. We answer by email.',
    updated: '2026-12-25',
  },
  {
    path: '/search',
    title: 'Search',
    description: 'Find anything on this site. Put a phrase in quotation marks.',
    updated: '2026-12-25',
  },
  {
    path: '/glossary',
    file: 'glossary.mdx',
    title: 'Glossary',
    description:
      'The words a newcomer meets in Gnostic Christian scripture and worship, with their Greek and their plain meaning.',
    updated: '2026-12-25',
  },
  {
    path: '/privacy',
    file: 'privacy.mdx',
    title: 'Privacy',
    description:
      'What this site knows about you, who can see it and where it is kept.',
    updated: '2026-12-25',
  },
];
