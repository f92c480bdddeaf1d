/** Holds the member who is signed in on this browser. It only decides what to load and draw. */
export const REMEMBERED_KEY = 'member';

/** Runs before the first paint, so that a member sees their own initial and never the visitor's bar. */
export const MARK_MEMBER_SCRIPT = String.raw`try{
const root=document.documentElement,member=localStorage.${REMEMBERED_KEY};
root.toggleAttribute('data-member',!!member);
root.style.setProperty('--initial','"'+JSON.parse(member).displayName.match(/[\p{L}\p{N}]\p{M}*/u)[0].toUpperCase()+'"')
}catch{}`;
