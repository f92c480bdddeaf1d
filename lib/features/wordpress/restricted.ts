/** Parts of the names of membership plugins' shortcodes and blocks. A false alarm costs only a draft. */
const NAME =
  /private|member|restrict|protect|passw|logged|log_?in|access|subscriber|premium|paywall|hid(e|den)|secret|locker|role|user_?is|is_?user|^(s2if|mepr|pmpro|rcp|swpm|wlm|ihc|um_|mm_|arm_|wcm_|groups_)/i;

/** A shortcode's end, which an editor's `[hidden]` lacks, or a plugin's block. */
const MARKS = /\[\/([\w-]+)\]|<!--\s+wp:([\w-]+\/[\w-]+)/g;

/** Whether some of this was shown only to certain readers. */
export const isRestricted = (html: string): boolean =>
  [...html.matchAll(MARKS)].some(([, code, block]) =>
    NAME.test(code ?? block ?? ''),
  );
