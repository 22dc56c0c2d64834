"use strict";
exports.id = 347;
exports.ids = [347];
exports.modules = {

/***/ 3904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   uy: () => (/* binding */ isHostName),
/* harmony export */   vy: () => (/* binding */ hostLabel)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6931);


// Each refused host may become a comment on the pull request.
const MAX_REFUSED = 10;
const MAX_REACHED = 100;
const MAX_WARNINGS = 10;
const LABEL = /^[a-z0-9]([a-z0-9_-]{0,61}[a-z0-9])?$/;
/** Only such a name is ever looked up or logged, since the step chooses it. */
function isHostName(name) {
    const labels = name.split('.');
    return (name.length <= 253 &&
        labels.every((label) => LABEL.test(label)) &&
        // The C library would read such a name as an address.
        !/^(\d+|0x[0-9a-f]*)$/.test(labels.at(-1) ?? ''));
}
function hostLabel(name, port) {
    return port === undefined || _core_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .WEB_PORTS */ .qz.includes(port)
        ? name
        : `${name}:${port}`;
}
/** What a step did on the network, in bounded space. */
class Journal {
    machine;
    reached = new Set();
    refused = new Set();
    warnings = new Set();
    hasOverflowed = false;
    /** `machine` is this machine's host name. */
    constructor(machine) {
        this.machine = machine;
    }
    reach(name, port) {
        if (this.reached.size < MAX_REACHED)
            this.reached.add(hostLabel(name, port));
    }
    refuse(name, port) {
        const host = hostLabel(name, port);
        if (this.refused.has(host) || this.isNoise(name))
            return;
        if (this.refused.size < MAX_REFUSED)
            this.refused.add(host);
        else
            this.hasOverflowed = true;
    }
    warn(sentence) {
        if (this.warnings.size < MAX_WARNINGS)
            this.warnings.add(sentence);
    }
    outcome() {
        const overflow = `More hosts were refused than the ${MAX_REFUSED} that are listed.`;
        return {
            reached: [...this.reached],
            refused: [...this.refused],
            warnings: [...this.warnings, ...(this.hasOverflowed ? [overflow] : [])],
        };
    }
    isNoise(name) {
        if (!isHostName(name))
            return !(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(name);
        const machine = this.machine.toLowerCase();
        const [shortName, ...domain] = machine.split('.');
        if (name === machine || name === shortName)
            return true;
        if (name === 'wpad' || name.endsWith('.arpa'))
            return true;
        // Some resolvers try a refused name again under the machine's own domain.
        return [...this.refused].some((refused) => name === [refused, ...domain].join('.') && domain.length > 0);
    }
}


/***/ }),

/***/ 3347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  expandHosts: () => (/* binding */ expandHosts),
  mirrorEnvironment: () => (/* binding */ mirrorEnvironment)
});

// EXTERNAL MODULE: ./.cache/compiled/core/hosts.js
var core_hosts = __webpack_require__(6931);
// EXTERNAL MODULE: ./.cache/compiled/core/redact.js
var redact = __webpack_require__(319);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(5756);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/mirrors.js



function textOnly(entries) {
    return Object.fromEntries(entries.flatMap(([name, value]) => typeof value === 'string' && value !== '' ? [[name, value]] : []));
}
function configFolder({ env }) {
    return env.XDG_CONFIG_HOME || '~/.config';
}
function fromEnvironment({ env }, names) {
    return textOnly(names.map((name) => [name, env[name]]));
}
function npmSettings(runner) {
    const inEnvironment = textOnly(Object.entries(runner.env)
        .map(([name, value]) => [name.toLowerCase(), value])
        .filter(([name]) => name.startsWith('npm_config_')));
    const files = [
        inEnvironment.npm_config_globalconfig ?? '',
        inEnvironment.npm_config_userconfig ?? '~/.npmrc',
    ];
    const inFiles = files
        .map((file) => runner.read(file))
        .map((text) => text.replace(/\$\{(\w+)\??\}/g, (_, name) => runner.env[name] ?? ''))
        .flatMap((text) => Object.entries(ini.parse(text)))
        .map(([key, value]) => [`npm_config_${key}`, value]);
    return textOnly([...inFiles, ...Object.entries(inEnvironment)].filter(([name]) => /^npm_config_((@[\w.-]+:)?registry|cafile)$/.test(name)));
}
const PIP_KEYS = ['index-url', 'extra-index-url', 'trusted-host', 'cert'];
function pipSettings(runner) {
    const files = [
        '/etc/xdg/pip/pip.conf',
        '/etc/pip.conf',
        '~/.pip/pip.conf',
        (0,external_node_path_.join)(configFolder(runner), 'pip/pip.conf'),
        runner.env.PIP_CONFIG_FILE ?? '',
    ];
    const sections = files.flatMap((file) => {
        // An indented line continues the one before it.
        const parsed = ini.parse(runner.read(file).replace(/\n[ \t]+(?=\S)/g, ' '));
        return [parsed.global ?? {}, parsed.install ?? {}];
    });
    const variableOf = (key) => `PIP_${key.toUpperCase().replaceAll('-', '_')}`;
    const names = PIP_KEYS.map(variableOf);
    const inFiles = sections
        .flatMap((section) => Object.entries(section))
        .map(([key, value]) => [variableOf(key), value])
        .filter(([name]) => names.includes(name));
    return { ...textOnly(inFiles), ...fromEnvironment(runner, names) };
}
function goSettings(runner) {
    const file = runner.env.GOENV || (0,external_node_path_.join)(configFolder(runner), 'go/env');
    const names = ['GOPROXY', 'GOSUMDB'];
    const inFile = ini.parse(runner.read(file));
    return {
        ...textOnly(names.map((name) => [name, inFile[name]])),
        ...fromEnvironment(runner, names),
    };
}
/** The index that stands in for crates.io, if one does. */
function cargoMirror(runner) {
    const file = (0,external_node_path_.join)(runner.env.CARGO_HOME || '~/.cargo', 'config');
    let config;
    try {
        config = (0,dist/* parse */.qg)(runner.read(file) || runner.read(`${file}.toml`));
    }
    catch (error) {
        // Cargo itself will say what is wrong with the file.
        if (error instanceof dist/* TomlError */.zx)
            return undefined;
        throw error;
    }
    const name = String(config.source?.['crates-io']?.['replace-with']);
    const url = config.source?.[name]?.registry ?? config.registries?.[name]?.index;
    return typeof url === 'string' ? url : undefined;
}
/** The first group of each match in an XML file, outside its comments. */
function fromXml(runner, file, pattern) {
    const text = runner.read(file).replace(/<!--.*?-->/gs, '');
    return [...text.matchAll(pattern)].map(([, value = '']) => value);
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/ecosystems.js

const GITHUB_DOWNLOADS = [
    'github.com',
    'codeload.github.com',
    'objects.githubusercontent.com',
    'release-assets.githubusercontent.com',
];
const MAVEN_CENTRAL = ['repo.maven.apache.org', 'repo1.maven.org'];
/** Hosts that a mirror in any of these variables replaces. */
function replaceable(hosts, names) {
    return (runner) => {
        const variables = fromEnvironment(runner, names);
        const mirrors = Object.values(variables);
        return { hosts: mirrors.length > 0 ? [] : hosts, mirrors, variables };
    };
}
async function npm(runner) {
    const settings = npmSettings(runner);
    const others = ['YARN_REGISTRY', 'YARN_NPM_REGISTRY_SERVER'];
    const variables = {
        ...settings,
        ...fromEnvironment(runner, [...others, 'COREPACK_NPM_REGISTRY']),
    };
    // Yarn has a default of its own, which its lock files record.
    const defaults = settings.npm_config_registry
        ? []
        : await Promise.all([
            runner.ask('npm', [
                'config',
                'get',
                'registry',
                '--no-update-notifier',
            ]),
            runner.ask('yarn', ['config', 'get', 'registry']),
        ]);
    const mirrors = [...Object.values(variables), ...defaults];
    return { hosts: [], mirrors, variables };
}
function pypi(runner) {
    const uv = ['UV_DEFAULT_INDEX', 'UV_INDEX_URL'];
    const variables = {
        ...pipSettings(runner),
        ...fromEnvironment(runner, [...uv, 'UV_INDEX', 'UV_EXTRA_INDEX_URL']),
    };
    const isReplaced = ['PIP_INDEX_URL', ...uv].some((name) => variables[name] && !variables[name].includes('//pypi.org/'));
    return {
        hosts: isReplaced ? [] : ['pypi.org', 'files.pythonhosted.org'],
        mirrors: Object.values(variables),
        variables,
    };
}
function crates(runner) {
    const mirror = cargoMirror(runner);
    return mirror
        ? { hosts: [], mirrors: [mirror] }
        : { hosts: ['crates.io', 'index.crates.io', 'static.crates.io'] };
}
function go(runner) {
    const variables = goSettings(runner);
    const { GOPROXY = 'https://proxy.golang.org', GOSUMDB } = variables;
    return {
        hosts: [
            // The public proxy redirects there for large modules and toolchains.
            ...(GOPROXY.includes('//proxy.golang.org')
                ? ['storage.googleapis.com']
                : []),
            ...(GOSUMDB === 'off' ? [] : ['sum.golang.org']),
        ],
        mirrors: [GOPROXY, GOSUMDB],
        variables,
    };
}
const ECOSYSTEMS = {
    npm,
    pypi,
    crates,
    go,
    rustup: replaceable(['static.rust-lang.org', 'sh.rustup.rs'], ['RUSTUP_DIST_SERVER', 'RUSTUP_UPDATE_ROOT']),
    playwright: replaceable([
        'cdn.playwright.dev',
        'playwright.download.prss.microsoft.com',
        'playwright.azureedge.net',
        'storage.googleapis.com',
    ], ['PLAYWRIGHT_DOWNLOAD_HOST']),
    // The rest keep their public hosts, since a mirror may serve only a part.
    maven: (runner) => ({
        hosts: MAVEN_CENTRAL,
        mirrors: [
            runner.env.MVNW_REPOURL,
            ...fromXml(runner, '~/.m2/settings.xml', /<url>(.*?)<\/url>/gs),
        ],
    }),
    gradle: () => ({
        hosts: [
            'services.gradle.org',
            'downloads.gradle.org',
            'plugins.gradle.org',
            'plugins-artifacts.gradle.org',
            'maven.google.com',
            'dl.google.com',
            ...MAVEN_CENTRAL,
            ...GITHUB_DOWNLOADS,
        ],
    }),
    rubygems: (runner) => {
        const variables = fromEnvironment(runner, Object.keys(runner.env).filter((name) => /^BUNDLE_MIRROR__/.test(name)));
        const hosts = ['rubygems.org', 'index.rubygems.org', 'api.rubygems.org'];
        return { hosts, mirrors: Object.values(variables), variables };
    },
    nuget: (runner) => ({
        hosts: ['api.nuget.org', 'www.nuget.org', 'globalcdn.nuget.org'],
        mirrors: fromXml(runner, '~/.nuget/NuGet/NuGet.Config', /value="(.*?)"/g),
    }),
    composer: () => ({
        hosts: [
            'packagist.org',
            'repo.packagist.org',
            'getcomposer.org',
            'api.github.com',
            ...GITHUB_DOWNLOADS,
        ],
    }),
    github: ({ env }) => ({
        hosts: [
            'api.github.com',
            'uploads.github.com',
            'raw.githubusercontent.com',
            'media.githubusercontent.com',
            'github-cloud.githubusercontent.com',
            ...GITHUB_DOWNLOADS,
        ],
        mirrors: [env.GITHUB_SERVER_URL, env.GITHUB_API_URL],
    }),
};

// EXTERNAL MODULE: ./.cache/compiled/sandbox/network/journal.js
var journal = __webpack_require__(3904);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./.cache/compiled/core/paths.js
var paths = __webpack_require__(796);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/network/name-files.js
var name_files = __webpack_require__(5626);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/runner-settings.js







const ASK_MILLISECONDS = 20_000;
/** How the runner is set up. Nothing in the workspace has a say. */
class RunnerSettings {
    env;
    workspace;
    constructor(env, workspace) {
        this.env = env;
        this.workspace = workspace;
    }
    /** A file's text, or nothing. `~/` is the runner's home folder. */
    read(path) {
        const home = this.env.HOME || (0,external_node_os_.homedir)();
        const place = path.startsWith('~/') ? (0,external_node_path_.join)(home, path.slice(2)) : path;
        return this.isTheRunners(place) ? (0,name_files/* readSettings */.sb)(place) : '';
    }
    /**
     * What one of the runner's programs prints; nothing if it is missing or
     * fails. It runs unconfined, so it sees no folder that a step could write.
     */
    async ask(program, args) {
        const PATH = (this.env.PATH ?? '')
            .split(external_node_path_.delimiter)
            .filter((folder) => this.isTheRunners(folder))
            .join(external_node_path_.delimiter);
        const path = PATH.split(external_node_path_.delimiter)
            .map((folder) => (0,external_node_path_.join)(folder, program))
            .find((file) => this.isTheRunners(file));
        if (!path)
            return '';
        const HOME = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'stepfence-ask-'));
        try {
            const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)(path, args, {
                cwd: '/',
                env: { PATH, HOME, COREPACK_ENABLE_NETWORK: '0' },
                timeout: ASK_MILLISECONDS,
            });
            return stdout.trim();
        }
        catch {
            return '';
        }
        finally {
            (0,external_node_fs_.rmSync)(HOME, { recursive: true, force: true });
        }
    }
    isTheRunners(path) {
        try {
            return ((0,external_node_path_.isAbsolute)(path) &&
                !(0,paths/* isWithin */.U)(path, this.workspace) &&
                !(0,paths/* isWithin */.U)((0,external_node_fs_.realpathSync)(path), this.workspace));
        }
        catch {
            return false;
        }
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/sets.js





const URLS = /\bhttps?:\/\/[^\s,|]+/gi;
const LOGIN = /(?<=:\/\/)[^/\s]*@/g;
// Asking npm takes a while, and a server runs many steps.
const settled = new WeakMap();
function sourcesOf(hosts, runnerEnv, workspace) {
    const known = settled.get(runnerEnv) ?? new Map();
    settled.set(runnerEnv, known);
    const runner = new RunnerSettings(runnerEnv, workspace);
    return Promise.all(hosts.filter(core_hosts/* isHostSet */.D7).map((set) => {
        const key = `${set} ${workspace}`;
        const sources = known.get(key) ?? Promise.resolve(ECOSYSTEMS[set](runner));
        known.set(key, sources);
        return sources;
    }));
}
function hostsIn(setting = '') {
    return (setting.match(URLS) ?? [])
        .filter((url) => URL.canParse(url))
        .map((url) => new URL(url))
        .map(({ hostname, port }) => (0,journal/* hostLabel */.vy)(hostname, Number(port) || undefined));
}
/** Replaces each set by the hosts that it stands for on this runner. */
async function expandHosts(hosts, runnerEnv, workspace) {
    const ofSets = (await sourcesOf(hosts, runnerEnv, workspace)).flatMap(({ hosts, mirrors = [] }) => [...hosts, ...mirrors.flatMap(hostsIn)]);
    return [...new Set([...hosts.filter((host) => !(0,core_hosts/* isHostSet */.D7)(host)), ...ofSets])];
}
/** Points a step's clients at the mirrors of these sets, with no credential. */
async function mirrorEnvironment(hosts, runnerEnv, workspace) {
    return Object.fromEntries((await sourcesOf(hosts, runnerEnv, workspace))
        .flatMap(({ variables = {} }) => Object.entries(variables))
        .map(([name, value]) => [name, value.replace(LOGIN, '')])
        .filter(([, value]) => !(0,redact/* holdsCredential */.KK)(value)));
}


/***/ })

};
;