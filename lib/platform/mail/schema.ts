export const RETIRED_DAYS = 90;
