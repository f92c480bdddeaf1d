// Every program, in the order of the comparison table. The pages take their figures from here.
//
// id       Never change one: students' records refer to it. The same goes for the id of a step.
// kind     "course", "degree", "ministry" or "orders".
// tuition  US dollars, or null when there is none.
// retired  true once it takes no applications. Retire a program instead of deleting it.
// steps    The pieces of written work to hand in, in order. "pages" gives a length, if there is one.
//
// A change reaches only those who apply after it.
// "sample: true" and "awardIsSample: true" mark stand-ins. Put in the real fact, then delete the mark.
export const programs = [
  {
    id: 'foundations',
    kind: 'course',
    name: 'Foundations',
    award: 'Certificate in the Foundations of Gnostic Christian Theology',
    awardIsSample: true,
    path: '/seminary/foundations',
    summary:
      'A first course in Gnostic Christian theology, read from the ancient texts themselves.',
    tuition: 300,
    steps: [
      {
        id: 'synopsis',
        title: 'Synopsis of the course texts',
        description:
          'Set out in your own words what the texts teach about God, the world and the human being.',
        pages: { min: 6, max: 9 },
      },
    ],
  },
  {
    id: 'certificate',
    kind: 'course',
    name: 'Certificate Program',
    award: 'Certificate in Gnostic Christian Studies',
    awardIsSample: true,
    path: '/seminary/certificate-programs',
    summary:
      'A course in close reading, which sets two texts side by side and asks what each shows about the other.',
    tuition: 300,
    steps: [
      {
        id: 'synopsis',
        title: 'Synopsis of two texts',
        description:
          'Give a fair account of each text, then show where they agree and where they part.',
        pages: { min: 5, max: 8 },
      },
    ],
  },
  {
    id: 'degree-by-thesis',
    kind: 'degree',
    name: 'Degree by Thesis',
    award: 'Master’s-level ecclesiastical degree',
    awardIsSample: true,
    path: '/seminary/degree-programs',
    summary:
      'For the student who wants to master what is known about a subject and reach a judgment on it.',
    tuition: null,
    steps: [
      {
        id: 'thesis',
        title: 'Thesis',
        description:
          'Gather the sources and scholarship on one question, weigh them, and defend a conclusion.',
      },
    ],
  },
  {
    id: 'degree-by-dissertation',
    kind: 'degree',
    name: 'Degree by Dissertation',
    award: 'Doctoral-level ecclesiastical degree',
    awardIsSample: true,
    path: '/seminary/degree-programs',
    summary:
      'For the student who already knows a field and has found a question that it leaves open.',
    tuition: null,
    steps: [
      {
        id: 'dissertation',
        title: 'Dissertation',
        description:
          'Carry out original research in the primary sources, and show what it adds to existing knowledge.',
      },
    ],
  },
  {
    id: 'diploma-in-ministry',
    kind: 'ministry',
    name: 'Diploma in Ministry',
    award: 'Diploma in Ministry',
    path: '/seminary/ministry',
    summary:
      'A grounding for those who read, serve at the altar or gather a small group for prayer.',
    tuition: null,
    steps: [
      {
        id: 'reflection',
        title: 'Reflection on ministry',
        description:
          'Describe the service you give or hope to give, and the faith that lies behind it.',
        sample: true,
      },
    ],
  },
  {
    id: 'bachelor-of-ministry',
    kind: 'ministry',
    name: 'Bachelor of Ministry',
    award: 'Bachelor of Ministry in Pastoral Leadership',
    path: '/seminary/ministry',
    summary:
      'A broad preparation in scripture, worship and pastoral care for a first position of leadership.',
    tuition: null,
    steps: [
      {
        id: 'portfolio',
        title: 'Ministry portfolio',
        description:
          'Collect a homily, an order of service and an essay on pastoral care, all your own work.',
        sample: true,
      },
    ],
  },
  {
    id: 'master-of-ministry',
    kind: 'ministry',
    name: 'Master of Ministry',
    award: 'Master of Ministry in Pastoral Leadership',
    path: '/seminary/ministry',
    summary:
      'Deeper study for those who have charge of a community, or soon will.',
    tuition: null,
    steps: [
      {
        id: 'thesis',
        title: 'Ministry thesis',
        description:
          'Examine one question of pastoral practice in the light of scripture and tradition.',
        sample: true,
      },
    ],
  },
  {
    id: 'doctor-of-ministry',
    kind: 'ministry',
    name: 'Doctor of Ministry',
    award: 'Doctor of Ministry in Pastoral Leadership',
    path: '/seminary/ministry',
    summary:
      'For experienced ministers who wish to examine their work and hand on what it has taught them.',
    tuition: null,
    steps: [
      {
        id: 'dissertation',
        title: 'Ministry dissertation',
        description:
          'Plan a project in your own ministry, carry it out, and assess it so that others can learn from it.',
        sample: true,
      },
    ],
  },
  {
    id: 'ordination',
    kind: 'orders',
    name: 'Ordination',
    award: 'Holy orders in the Union',
    path: '/seminary/requirements',
    summary:
      'For those who have not been ordained and believe themselves called to sacramental ministry.',
    tuition: null,
    steps: [
      {
        id: 'critical-review',
        title: 'Critical review of three books',
        description:
          'State the argument of each book, test it against the ancient texts, and say what it means for ministry.',
      },
    ],
  },
  {
    id: 'incardination',
    kind: 'orders',
    name: 'Incardination',
    award: 'Reception among the clergy of the Union',
    path: '/seminary/requirements',
    summary:
      'For clergy ordained in another church who wish to carry on their ministry within the Union.',
    tuition: null,
    steps: [
      {
        id: 'account-of-ministry',
        title: 'Account of your orders and ministry',
        description:
          'Say when and by whom you were ordained, where you have served, and what draws you to the Union.',
        sample: true,
      },
    ],
  },
];
