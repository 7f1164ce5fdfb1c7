// Finds calls and markup that the oldest browsers lack. TypeScript says whose method each name is.
import ts from 'typescript';
import { browsersLacking, featureAt, ROOTS, tooNewInterfaces } from './support.mjs';

/** Asking for a type is slow, so only a name that is too new on some owner is looked up. */
const SUSPECTS = new Set(tooNewInterfaces().map((names) => names.at(-1)));

/**
 * @param {string} name One of TypeScript's interfaces, such as `ReadonlyArray` or `MapConstructor`.
 * @returns {string} MDN's name for it.
 */
function ownerName(name) {
  return name
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray');
}

/**
 * TypeScript declares many members on mixins, which MDN does not list. So it tries the type and all that it extends.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function ancestry(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ancestry);
  const declared = /** @type {ts.TypeReference} */ (type).target ?? type;
  return [declared.symbol?.name ?? '', ...(declared.getBaseTypes() ?? []).flatMap(ancestry)];
}

/**
 * @param {ts.Program} program
 * @param {ts.Node} node
 * @param {string} name
 * @returns {string | undefined} MDN's path for a global, a member or an event of the platform.
 */
function platformFeature(program, node, name) {
  const checker = program.getTypeChecker();
  const { parent } = node;
  const isPlatform = (/** @type {ts.Symbol | undefined} */ symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  const known = (/** @type {string[]} */ paths) =>
    paths.flatMap((path) => ROOTS.map((root) => `${root}.${path}`)).find(featureAt);

  const holder =
    ts.isPropertyAccessExpression(parent) && parent.name === node
      ? parent.expression
      : ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)
        ? parent.parent
        : undefined;
  if (!holder)
    return isPlatform(checker.getSymbolAtLocation(node)) ? known([name, `Window.${name}`]) : undefined;

  const type = checker.getApparentType(checker.getTypeAtLocation(holder).getNonNullableType());
  const member = type.getProperty(name);
  if (!isPlatform(member)) return undefined;
  const declarers = (member?.declarations ?? []).flatMap(({ parent: owner }) =>
    ts.isInterfaceDeclaration(owner) ? owner.name.text : [],
  );
  const owners = [...ancestry(type), ...declarers].flatMap((owner) => [owner, ownerName(owner)]);
  const isGlobal = owners.some((owner) => ['Window', 'globalThis', 'Intl'].includes(owner));
  return known([
    ...owners.map((owner) => `${owner}.${name}`),
    `${holder.getText()}.${name}_static`,
    ...(isGlobal ? [name, `Window.${name}`] : []),
  ]);
}

/**
 * @param {ts.Program} program
 * @param {ts.Node} node
 * @returns {string[]} MDN's paths for what a node uses.
 */
function featuresOf(program, node) {
  if (ts.isIdentifier(node) && SUSPECTS.has(node.text)) {
    // `thing.method?.()` allows for its absence.
    const call = node.parent.parent;
    if (ts.isCallExpression(call) && call.questionDotToken && call.expression === node.parent) return [];
    const path = platformFeature(program, node, node.text);
    return path ? [path] : [];
  }
  if (ts.isJsxOpeningLikeElement(node) && /^[a-z]/.test(node.tagName.getText())) {
    const element = `html.elements.${node.tagName.getText()}`;
    const attributes = node.attributes.properties.map(({ name }) => name?.getText().toLowerCase());
    return [
      element,
      ...attributes.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`]),
    ];
  }
  // A selector that a browser does not know makes these throw.
  if (
    ts.isCallExpression(node) &&
    /\.(querySelector(All)?|closest|matches)$/.test(node.expression.getText())
  ) {
    const selectors = node.arguments.map((selector) => {
      const type = program.getTypeChecker().getTypeAtLocation(selector);
      return type.isStringLiteral() ? type.value : selector.getText();
    });
    return [...selectors.join().matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`);
  }
  return [];
}

/**
 * @param {string[]} files
 * @returns {import('./support.mjs').Finding[]}
 */
export function checkScripts(files) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const program = ts.createProgram(files, { ...options, lib: ['lib.esnext.full.d.ts'], types: [] });
  // It also links each node to its parent.
  program.getTypeChecker();
  /** @type {import('./support.mjs').Finding[]} */
  const findings = [];
  for (const file of files) {
    const source = /** @type {ts.SourceFile} */ (program.getSourceFile(file));
    /** @type {(node: ts.Node) => void} */
    const visit = (node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      for (const feature of featuresOf(program, node)) {
        const lacking = browsersLacking(feature);
        const line = () => source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        if (lacking.length > 0) findings.push({ file, line: line(), feature, lacking });
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return findings;
}
