import { CODE, installs, network, system } from '../effect-specs.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import {
  CLIENT,
  fixer,
  formatter,
  ONLINE_TOOL,
  TOOL,
  toolWith,
  toolWriting,
} from './tool.js'

const REGISTRY: Usage = { does: installs('npm') }

/** Tools that a project installs for itself, so `npx` need not fetch them. */
export const JAVASCRIPT_TOOLS = family(() => ({
  'tsc tsgo vue-tsc svelte-check tsd tstyche attw publint api-extractor flow':
    toolWriting('--declarationDir --tsBuildInfoFile'),
  'jest vitest mocha _mocha ava tap tape uvu jasmine karma qunit borp wtr web-test-runner':
    { ...toolWriting('--outputFile --coverageDirectory'), flags: '-o' },
  'cucumber-js testcafe wdio nightwatch stryker detox jest-it-up test-storybook':
    TOOL,
  'webpack webpack-cli rollup rolldown vite esbuild parcel tsup tsdown unbuild rspack':
    toolWriting('--file --dir --dist-dir'),
  'rsbuild swc babel browserify terser uglifyjs ncc microbundle nexe gulp grunt':
    toolWriting('-d'),
  'next nuxt nuxi astro gatsby remix react-scripts ng nest vue-cli-service svelte-kit':
    TOOL,
  'ember expo react-native electron electron-builder electron-forge tauri cap napi':
    TOOL,
  'storybook docusaurus vitepress vuepress eleventy typedoc jsdoc hexo docsify':
    TOOL,
  'sass lessc stylus postcss tailwindcss autoprefixer svgo lightningcss': TOOL,
  'knip depcheck madge dependency-cruiser depcruise syncpack sherif size-limit bundlesize':
    TOOL,
  'cspell markdownlint-cli2 remark textlint htmlhint html-validate jshint lockfile-lint':
    TOOL,
  'license-checker editorconfig-checker ls-lint secretlint spectral redocly ajv':
    TOOL,
  'husky lint-staged lefthook simple-git-hooks patch-package wireit hereby just-scripts':
    TOOL,
  'npm-run-all run-s run-p turbo nx rush moon lage nodemon pm2 serve http-server':
    TOOL,
  'node-gyp prebuildify cmake-js graphql-codegen openapi-typescript drizzle-kit knex':
    TOOL,
  'sequelize typeorm prisma hardhat truffle semver json5 js-yaml envinfo istanbul':
    TOOL,
  'eslint eslint_d oxlint stylelint tslint standard xo markdownlint': fixer(
    '--fix',
    '-c --ext --ignore-path --ignore-pattern --rule -f --format',
  ),
  prettier: fixer('--write -w', '--ignore-path --plugin --log-level'),
  'biome rome': fixer('--write --fix --apply', '--config-path'),
  'oxfmt dprint': formatter('--check'),
  'rimraf del-cli premove': { operands: 'remove*' },
  mkdirp: { operands: 'write*' },
  shx: { operands: 'command' },
  'nyc c8': {
    text: '-r --reporter -x --exclude -n --include --lines --branches --functions --statements',
    write: '-o --report-dir --reports-dir --temp-dir --temp-directory',
    operands: 'tool',
  },
  'dotenv dotenvx env-cmd': { read: '-e -f', text: '-v -c', operands: 'tool' },
  concurrently: {
    text: '-n --names -c --prefix-colors -p --prefix -s --success -m',
    does: ({ operands }) =>
      operands.map((text) =>
        /^(npm|pnpm|yarn|bun):/.test(text) ? CODE : { kind: 'script', text },
      ),
  },
  'start-server-and-test start-test browserslist cpy cpx copyfiles ncp tsc-alias vp tree-sitter':
    TOOL,
  'doctoc imagemin sort-package-json type-coverage ts-prune tsc-watch auto-changelog webpack-dev-server bundlewatch':
    TOOL,
  'rescript elm-test spago purs prebuild es-check  asc svelte-package': TOOL,
  playwright: toolWith({
    install: {
      does: network('playwright'),
      with: {
        '--with-deps': { does: [network('playwright'), system('package')] },
      },
    },
    'install-deps': { does: system('package') },
  }),
  cypress: toolWith({
    install: { does: network('download.cypress.io', 'cdn.cypress.io') },
    run: { ...TOOL, with: { '--record': ONLINE_TOOL } },
  }),
  puppeteer: toolWith({ 'browsers install': CLIENT }),
  'lerna changeset': toolWith({ 'publish bootstrap add': REGISTRY }),
  'vsce ovsx web-ext': toolWith({ 'publish sign': ONLINE_TOOL }),
  'npm-check-updates ncu taze audit-ci': REGISTRY,
  'pkg-pr-new jsr lhci eas': ONLINE_TOOL,
}))
