// Finds what a script or a style sheet uses that the oldest supported browsers lack, going by MDN's data.
import { createRequire } from 'node:module';
import { parse } from 'acorn';
import { oldestBrowsers } from '../../tools/build/browsers.mjs';

const { api, javascript, webassembly, css } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const browsers = Object.entries({ ...oldestBrowsers, safari_ios: oldestBrowsers.safari });
const interfaces = { ...api, ...javascript.builtins, ...webassembly.api };
const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);

function isSupported({ __compat: { support } }) {
  const holdsFor = (oldest) => (statement) =>
    !(statement.flags || statement.prefix || statement.alternative_name) &&
    /\d/.test(statement.version_added) &&
    statement.version_added.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0 &&
    !(statement.version_removed?.localeCompare(oldest, 'en', { numeric: true }) <= 0);
  return browsers.every(([name, oldest]) => [support[name]].flat().some(holdsFor(oldest)));
}

const isLacking = (feature) => Boolean(feature?.__compat) && !isSupported(feature);

/** The names that only a newer member of an existing interface has. A script does not say whose member it means. */
function lackingMembers() {
  const members = Object.values(interfaces)
    .filter((owner) => !isLacking(owner))
    .flatMap(Object.entries)
    .filter(([, member]) => member.__compat);
  const supported = new Set(members.flatMap(([name, member]) => (isSupported(member) ? name : [])));
  return new Set(members.map(([name]) => name).filter((name) => !supported.has(name)));
}

export function* nodesOf(tree) {
  for (const waiting = [tree]; waiting.length > 0; ) {
    const node = waiting.pop();
    yield node;
    for (const child of Object.values(node).flat()) if (typeof child?.type === 'string') waiting.push(child);
  }
}

/** Throws at syntax after ES2022, which is the last edition that those browsers have whole. */
export function lackingInScripts(scripts) {
  const members = lackingMembers();
  const [lacking, read, defined, keys] = [new Set(), new Set(), new Set(), new Set()];
  for (const script of scripts) {
    for (const node of nodesOf(parse(script, { ecmaVersion: 2022 }))) {
      const { type, name, key, object, property, computed, left } = node;
      if (key && !computed) {
        defined.add(key.name ?? key.value);
        keys.add(key);
      } else if (type === 'AssignmentExpression') defined.add(left.property?.name);
      else if (type === 'MemberExpression' && !computed) {
        read.add(property.name);
        keys.add(property);
        const owner = own(interfaces, { navigator: 'Navigator', document: 'Document' }[object.name] ?? object.name);
        if (isLacking(own(owner, `${property.name}_static`) ?? own(owner, property.name)))
          lacking.add(`${object.name}.${property.name}`);
      } else if (type === 'Identifier' && !keys.has(node) && name.length > 3) {
        // The minifier gives every local variable a shorter name, so this one is global.
        if (isLacking(own(interfaces, name) ?? own(api.Window, name))) lacking.add(name);
      }
    }
  }
  for (const name of read) if (members.has(name) && !defined.has(name)) lacking.add(`.${name}`);
  return [...lacking].sort();
}

/** A browser skips an `@supports` block that is too new for it. */
const guarded = /@supports[^{]*\{([^{}]*\{[^{}]*\})*[^{}]*\}/g;

export function lackingInStyles(sheets) {
  const text = sheets
    .join('\n')
    .replace(/\/\*.*?\*\/|\$\{.*?\}|"[^"\n]*"/gs, '')
    .replace(guarded, '');
  const kinds = [
    [/(?<=[{;]\s*)([a-z-]+)\s*:[^{};]*(?=[;}])/g, (name) => own(css.properties, name), (name) => name],
    [
      /(?<=[{;]\s*)([a-z-]+)\s*:\s*([a-z-]+)\s*(?=[;}])/g,
      (name, value) => own(css.properties[name], value),
      (name, value) => `${name}: ${value}`,
    ],
    [/:([a-z-]+)(?=[^{};]*\{)/g, (name) => own(css.selectors, name), (name) => `:${name}`],
    [/@([a-z-]+)/g, (name) => own(css['at-rules'], name), (name) => `@${name}`],
    [/([a-z-]+)\(/g, (name) => own(css.types, name) ?? own(css.types.color, name), (name) => `${name}()`],
    [/\d([a-z]+)\b/g, (name) => own(css.types.length, name), (name) => `the unit ${name}`],
    [/&/g, () => css.selectors.nesting, () => 'nesting'],
  ];
  const lacking = kinds.flatMap(([pattern, featureOf, describe]) =>
    [...text.matchAll(pattern)].flatMap(([, ...words]) => (isLacking(featureOf(...words)) ? describe(...words) : [])),
  );
  return [...new Set(lacking)].sort();
}
