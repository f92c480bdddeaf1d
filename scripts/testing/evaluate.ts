import ts from 'typescript';

/** What a file of facts exports, given its text. */
export function exportsOf(source: string) {
  const exported = {};
  const code = ts.transpile(source, { module: ts.ModuleKind.CommonJS });
  new Function('exports', code)(exported);
  return exported;
}
