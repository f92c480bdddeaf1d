// How to give. The page /give appears once there is a link, or "cheque" says how to send one.
// A link is { label: 'Give by PayPal', url: 'https://...' }. The site itself never takes a card's number.
export const giving = {
  links: [],
};
