// The seminary's standing statements and lists.
// "sample: true" marks a stand-in. Put in the real fact, then delete the mark.
export const seminary = {
  degreeStatement:
    'Our degrees are ecclesiastical. They are not regionally accredited, and they are not equal to accredited academic degrees.',

  // The site finishes this sentence from the fees in programs.ts: "… are free, except for …".
  // Delete the mark once you have confirmed that the whole sentence is right.
  tuition: {
    subject: 'Our certificate, bachelor, master and doctoral-level programs',
    sample: true,
  },

  // The state under whose law the seminary grants degrees.
  state: { name: 'the State of Example', sample: true },

  // Each list has entries with a "name" and, if you wish, a "note". Visitors do not see its "title".
  lists: {
    goals: {
      title: 'Goals of formation',
      sample: true,
      entries: [
        {
          name: 'To know the tradition',
          note: 'Read its scriptures with care, and tell its history truthfully.',
        },
        {
          name: 'To celebrate the sacraments',
          note: 'Lead worship with reverence, and explain what is done and why.',
        },
        {
          name: 'To care for people',
          note: 'Listen well, keep confidences, and know when other help is needed.',
        },
        {
          name: 'To keep a life of prayer',
          note: 'Hold to a daily practice that can bear the weight of the work.',
        },
      ],
    },
    ordination: {
      title: 'Conditions for ordination',
      sample: true,
      entries: [
        {
          name: 'Baptism and a share in the Union’s life',
          note: 'In a parish, or as an individual member.',
        },
        {
          name: 'A call that others recognise',
          note: 'Tested in conversation with a bishop and with people who know you.',
        },
        {
          name: 'A ministry in view',
          note: 'A community, or a work of service, for which you would be ordained.',
        },
      ],
    },
    incardination: {
      title: 'Conditions for incardination',
      sample: true,
      entries: [
        {
          name: 'A record of your ordination',
          note: 'With its date, its place and the name of the ordaining bishop.',
        },
        {
          name: 'Good standing',
          note: 'A letter from the church you are leaving, or the reason you cannot get one.',
        },
        {
          name: 'Sympathy with our faith and worship',
          note: 'Explored in conversation with a bishop of the Union.',
        },
      ],
    },
    foundationsTexts: {
      title: 'Texts for Foundations',
      sample: true,
      entries: [
        {
          name: 'The Gospel of John',
          note: 'New Testament. Its earliest known commentary is by Heracleon, a Valentinian.',
        },
        {
          name: 'The Gospel of Thomas',
          note: 'Nag Hammadi Codex II. Sayings of Jesus, with no story around them.',
        },
        {
          name: 'The Secret Book of John',
          note: 'Codices II, III and IV. The classic telling of the Gnostic myth.',
        },
        {
          name: 'The Gospel of Truth',
          note: 'Codex I. A sermon on forgetting, waking and the joy of being found.',
        },
        {
          name: 'The Gospel of Philip',
          note: 'Codex II. Reflections on names, images and the sacraments.',
        },
        {
          name: 'The Gospel of Mary',
          note: 'Berlin Codex. Mary tells the disciples of the soul’s ascent.',
        },
      ],
    },
    certificateTexts: {
      title: 'Texts for the Certificate Program',
      sample: true,
      entries: [
        {
          name: 'The Treatise on the Resurrection',
          note: 'Nag Hammadi Codex I. A teacher writes to Rheginos that the risen life begins now.',
        },
        {
          name: 'The Exegesis on the Soul',
          note: 'Codex II. The soul’s wandering and return, told with the help of the prophets and Homer.',
        },
      ],
    },
    concentrations: {
      title: 'Concentrations in ministry',
      sample: true,
      entries: [
        {
          name: 'Pastoral care',
          note: 'Keeping company with the sick, the grieving and the troubled.',
        },
        {
          name: 'Liturgy and sacraments',
          note: 'The history of the rites, and the craft of celebrating them.',
        },
        {
          name: 'Spiritual direction',
          note: 'Contemplative practice, and guiding another person in it.',
        },
        {
          name: 'Scripture and teaching',
          note: 'Opening the ancient texts in the homily and the study group.',
        },
      ],
    },
  },
};
