import { CONFIRM, type FactForm } from '../field';

export const parishes: FactForm = {
  kind: 'list',
  label: 'Parishes',
  hint: 'Where each one meets. Its times come from its events, and its clergy from the register.',
  noun: 'parish',
  title: 'name',
  ids: 'field',
  most: 200,
  fields: {
    name: { kind: 'line', label: 'Name', limit: 100 },
    place: { kind: 'line', label: 'Town and state', optional: true },
    address: {
      kind: 'paragraph',
      label: 'Street address',
      hint: 'Anyone can see it, so leave it empty for a private home.',
      optional: true,
      limit: 300,
    },
    mapUrl: {
      kind: 'link',
      label: 'Link to a map',
      hint: 'Without one, the site links to a search for the address.',
      optional: true,
    },
    about: { kind: 'paragraph', label: 'About this parish', optional: true },
    email: {
      kind: 'email',
      label: 'Email address',
      hint: 'Anyone can see it.',
      optional: true,
      adminOnly: true,
    },
    sample: CONFIRM,
  },
};
