import type { FactForm } from '../field';

export const giving: FactForm = {
  kind: 'group',
  label: 'Giving',
  hint: 'The Give page appears once there is a link or a way to send a cheque.',
  adminOnly: true,
  fields: {
    links: {
      kind: 'list',
      label: 'Ways to give online',
      hint: 'Paste a link from PayPal, Stripe or another service. This site never sees a card’s number.',
      noun: 'link',
      title: 'label',
      most: 6,
      fields: {
        label: {
          kind: 'line',
          label: 'Words of the button',
          hint: 'Such as “Give by PayPal”.',
          limit: 60,
        },
        url: { kind: 'link', label: 'Web address' },
      },
    },
    cheque: {
      kind: 'paragraph',
      label: 'How to send a cheque',
      hint: 'Whom to make it out to, and where to send it.',
      optional: true,
    },
  },
};
