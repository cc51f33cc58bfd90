// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are source code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { minifyStyleSheets } from '../../tools/build/style-sheets.mjs';

test('a minified style sheet keeps the rules, declarations and values that are put into it', () => {
  assert.equal(
    minifyStyleSheets(
      'css`\n  ${base}\n  /* Why. */\n  a :b { ${colours(dark)}; top: ${gap}; left: 0; }\n  ${more}\n`; " a "',
    ),
    'css`${base}a :b{${colours(dark)};top:${gap};left:0}${more}`; " a "',
  );
});
