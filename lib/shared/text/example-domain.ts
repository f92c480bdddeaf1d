/** The domains that are reserved for examples. */
export const EXAMPLE_DOMAIN = /(^|[@/.])example\.(org|com|net)(\/|$)/;
