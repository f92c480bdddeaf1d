import { visit } from 'unist-util-visit';
import { choicesIn, type Nameable } from './choices';
import { parsePage } from './parse';
import { PIECES } from './pieces';
import { faultySettings } from './settings';
import { type Fault, isPiece, lineOf } from './tree';

const MOST_FAULTS = 10;

/** Why this body cannot be published, from the top down. Empty if it can. */
export function checkPageBody(body: string, content: Nameable): Fault[] {
  const { tree, faults } = parsePage(body);
  const choices = choicesIn(content);
  visit(tree, (node) => {
    if (!isPiece(node)) return;
    const { label, settings } = PIECES[node.name];
    for (const [key, fault] of Object.entries(faultySettings(node, choices)))
      faults.push({
        line: lineOf(node),
        message: `“${label}”, under ${settings?.[key]?.label}: ${fault}`,
      });
  });
  return faults.sort((a, b) => a.line - b.line).slice(0, MOST_FAULTS);
}
