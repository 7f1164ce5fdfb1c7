// Finds CSS that the oldest browsers lack. It reads esbuild's output, which has lost its nesting and gained prefixes.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { parse, walk } from 'css-tree';
import { transformSync } from 'esbuild';
import { TARGET } from './oldest.mjs';
import { browsersLacking, namesUnder } from './support.mjs';

/** MDN files a function under its type, as in `css.types.color.color-mix`. */
const FUNCTIONS = new Map(
  ['css.types', ...namesUnder('css.types').map((type) => `css.types.${type}`)]
    .toReversed()
    .flatMap((parent) => namesUnder(parent).map((name) => [name, `${parent}.${name}`])),
);

/**
 * @param {import('css-tree').CssNode} node
 * @param {import('css-tree').WalkContext} within
 * @returns {string[]} MDN's paths for what a node uses.
 */
function featuresOf(node, { declaration, atrule }) {
  switch (node.type) {
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'Nth':
      return node.selector ? ['css.selectors.nth-child.of_syntax'] : [];
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.${node.kind}.${node.name}`];
    case 'FeatureFunction':
      return [`css.at-rules.${node.kind}.${node.feature}_queries_for_custom_properties`];
    case 'Declaration':
      return [`css.properties.${node.property}`, `css.at-rules.${atrule?.name}.${node.property}`];
    case 'Identifier':
      return [`css.properties.${declaration?.property}.${node.name}`];
    case 'Dimension':
      return [`css.types.length.${node.unit}`];
    case 'Function': {
      const first = node.children.first;
      const path = FUNCTIONS.get(node.name) ?? `css.properties.${declaration?.property}.${node.name}`;
      return first?.type === 'Identifier' && first.name === 'from'
        ? [path, `${path}.relative_syntax`]
        : [path];
    }
    default:
      return [];
  }
}

/**
 * @param {string} file
 * @returns {import('./support.mjs').Finding[]}
 */
export function checkStyles(file) {
  const { code, map } = transformSync(readFileSync(file, 'utf8'), {
    loader: 'css',
    target: TARGET,
    sourcemap: true,
  });
  const origins = new SourceMap(JSON.parse(map));
  /** @type {import('./support.mjs').Finding[]} */
  const findings = [];
  walk(parse(code, { positions: true, parseCustomProperty: true }), function (node) {
    // Its author has said what happens without the feature.
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
      this.block?.children.some(
        (other) =>
          other.type === 'Declaration' &&
          other.property === prefix + (node.type === 'Declaration' ? node : this.declaration)?.property,
      ),
    );
    for (const feature of featuresOf(node, this)) {
      const lacking = browsersLacking(feature, prefixes);
      if (lacking.length === 0 || !node.loc) continue;
      const origin = origins.findEntry(node.loc.start.line - 1, node.loc.start.column - 1);
      findings.push({
        file,
        line: ('originalLine' in origin ? origin.originalLine : 0) + 1,
        feature,
        lacking,
      });
    }
    return undefined;
  });
  return findings;
}
