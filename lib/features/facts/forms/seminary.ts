import { CONFIRM, type FactForm } from '../field';

export const seminary: FactForm = {
  kind: 'group',
  label: 'The seminary',
  hint: 'Its statements on degrees and cost, and the lists that its pages show.',
  fields: {
    degreeStatement: {
      kind: 'paragraph',
      label: 'Statement on degrees',
      hint: 'On the seminary’s pages, and at the foot of new certificates.',
      limit: 300,
    },
    tuition: {
      kind: 'group',
      label: 'Statement on cost',
      adminOnly: true,
      fields: {
        subject: {
          kind: 'paragraph',
          label: 'How it begins',
          hint: 'The site finishes it from the programs’ fees, as in “… are free, except for Foundations, which costs $300.00 (US).”',
          optional: true,
          limit: 300,
        },
        opening: {
          kind: 'paragraph',
          label: 'Earlier wording',
          hint: 'The site adds “, with tuition of …”. Clear this to use the wording above.',
          optional: true,
          former: true,
          limit: 300,
        },
        sample: { ...CONFIRM, covers: ['subject', 'opening'] },
      },
    },
    howToPay: {
      kind: 'paragraph',
      label: 'How to pay tuition',
      hint: 'Such as where to send a cheque. Students who owe see it in My Studies.',
      optional: true,
      adminOnly: true,
    },
    paymentLink: {
      kind: 'link',
      label: 'Payment link',
      hint: 'From Stripe, PayPal or another service. It becomes their Pay online button.',
      optional: true,
      adminOnly: true,
    },
    state: {
      kind: 'group',
      label: 'Authority to grant degrees',
      fields: {
        name: {
          kind: 'line',
          label: 'State',
          hint: 'As it reads in a sentence, such as “the State of Ohio”.',
        },
        sample: { ...CONFIRM, covers: ['name'] },
      },
    },
    lists: {
      kind: 'list',
      label: 'Lists',
      hint: 'A new list shows once you insert it in a page.',
      noun: 'list',
      title: 'title',
      ids: 'key',
      unordered: true,
      most: 50,
      fields: {
        title: {
          kind: 'line',
          label: 'Name of the list',
          hint: 'Only those who edit the site see it.',
          optional: true,
        },
        entries: {
          kind: 'list',
          label: 'Items',
          noun: 'item',
          title: 'name',
          most: 100,
          fields: {
            name: { kind: 'line', label: 'Name' },
            note: { kind: 'paragraph', label: 'Note', optional: true },
          },
        },
        sample: CONFIRM,
      },
    },
  },
};
