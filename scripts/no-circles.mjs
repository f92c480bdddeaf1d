import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

/** @type {Map<string, { changed: number, files: string[] }>} */
const imported = new Map();

/** @param {string} text */
const importsIn = (text) => ts.preProcessFile(text).importedFiles;

/**
 * @param {string} root
 * @param {string} file
 * @param {string} specifier
 * @returns {string | undefined} Undefined for a package.
 */
function resolve(root, file, specifier) {
  if (!/^(\.|@\/)/.test(specifier)) return undefined;
  const base = specifier.startsWith('@/')
    ? path.join(root, specifier.slice(2))
    : path.join(file, '..', specifier);
  return ['.ts', '.tsx', '']
    .map((ending) => base + ending)
    .find((each) => statSync(each, { throwIfNoEntry: false })?.isFile());
}

/**
 * Remembered until the file changes, since an editor keeps this module loaded.
 * @param {string} root
 * @param {string} file
 * @returns {string[]}
 */
function filesImportedBy(root, file) {
  const changed = statSync(file).mtimeMs;
  const known = imported.get(file);
  if (known?.changed === changed) return known.files;
  const files = importsIn(readFileSync(file, 'utf8')).flatMap(
    ({ fileName }) => resolve(root, file, fileName) ?? [],
  );
  imported.set(file, { changed, files });
  return files;
}

/**
 * An ESLint rule. `import/no-cycle` overlooks imports of types, and makes linting four times as slow.
 * @type {import('eslint').Rule.RuleModule}
 */
export const noCircles = {
  create: ({ cwd, filename, sourceCode, report }) => ({
    Program() {
      const seen = new Set();
      /** @type {(file: string) => string[] | undefined} */
      const wayBack = (file) => {
        if (file === filename) return [file];
        if (seen.has(file)) return undefined;
        seen.add(file);
        for (const next of filesImportedBy(cwd, file)) {
          const rest = wayBack(next);
          if (rest) return [file, ...rest];
        }
        return undefined;
      };
      for (const { fileName, pos } of importsIn(sourceCode.text)) {
        const file = resolve(cwd, filename, fileName);
        const circle = file && wayBack(file);
        if (circle)
          report({
            loc: sourceCode.getLocFromIndex(pos),
            message: `This closes a circle: ${circle.map((each) => path.relative(cwd, each)).join(' → ')}.`,
          });
      }
    },
  }),
};
