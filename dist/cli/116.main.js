"use strict";
exports.id = 116;
exports.ids = [116,668,703];
exports.modules = {

/***/ 6668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VERSION: () => (/* binding */ VERSION)
/* harmony export */ });
/** A test keeps this equal to package.json's. */
const VERSION = '1.0.0';


/***/ }),

/***/ 1097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ auditPattern)
/* harmony export */ });
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(348);
/* harmony import */ var _judge_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1560);


const WORKSPACE = '/home/runner/work/project/project';
/** A policy must load alike everywhere, so it is judged on an imagined runner. */
const CONTEXT = {
    workspace: WORKSPACE,
    cwd: WORKSPACE,
    home: '/home/runner',
    env: { HOME: '/home/runner' },
    envIsComplete: false,
    system: 'linux',
    sandbox: 'isolated',
    require: 'restricted',
    strict: false,
    role: _core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY */ .zj.defaultRole,
    rules: [],
};
const HARMLESS = ['name'];
/** What a wildcard is tried with, to see how far an `allow` could reach. */
const FILLINGS = [
    HARMLESS,
    ['/', '/'],
    ['of=name'],
    ['install', 'name'],
    ['run', 'name'],
    ['start', 'name'],
];
function concernsWith(words, filling) {
    const argv = words.flatMap((word) => word === '*'
        ? filling
        : word
            .replaceAll('*', 'name')
            .replace(/^(?:~|\$HOME)(?=\/|$)/, CONTEXT.home));
    return (0,_judge_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeCall */ .M)(argv, CONTEXT);
}
/** Why a rule may not stand, if it may not. */
function auditPattern({ match, words, verdict, }) {
    if (verdict === 'deny')
        return undefined;
    const hasWildcard = words.some((word) => word.includes('*'));
    const isAllow = verdict === 'allow';
    if (isAllow && words[0]?.includes('*') && !words[0].includes('/')) {
        return `\`${match}\` would allow any program, and so relax the floor and lift a wildcard. Name the program.`;
    }
    // An `ask` on a wide pattern only tightens: the floor still denies its part.
    const fillings = isAllow && hasWildcard ? FILLINGS : [HARMLESS];
    const concerns = fillings.flatMap((filling) => concernsWith(words, filling));
    const floor = concerns.find(({ rule }) => rule.startsWith('floor/'));
    if (floor) {
        return `\`${match}\` would relax the floor (${floor.rule}), which no policy can. Narrow the rule, or remove it.`;
    }
    const lifts = concerns.filter(({ grant }) => isAllow && grant?.lift?.length);
    if (lifts.length > 0 && hasWildcard) {
        return `\`${match}\` would lift a wildcard out of the sandbox. Write each command out in full.`;
    }
    return lifts.some(({ liftTerms }) => liftTerms?.readsWorkspace)
        ? `\`${match}\` would lift a command that reads the workspace, and so hand the runner to any pull request. Leave it to a person's approval.`
        : undefined;
}


/***/ }),

/***/ 1125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ grantSentences),
/* harmony export */   Dx: () => (/* binding */ policyLine),
/* harmony export */   SM: () => (/* binding */ remedyOf),
/* harmony export */   pS: () => (/* binding */ yamlText)
/* harmony export */ });
/* unused harmony export grantPhrases */
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6931);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);
/* harmony import */ var _core_word_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(742);
/* harmony import */ var _judge_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6637);
/* harmony import */ var _policy_rule_audit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1097);
/* harmony import */ var _shell_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9803);






/** A longer line would be cut where it is shown. */
const LONGEST_LINE = 1000;
function showHosts(hosts) {
    return hosts
        .map((host) => ((0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isHostSet */ .D7)(host) ? `the ${host} hosts` : (0,_core_word_js__WEBPACK_IMPORTED_MODULE_4__/* .showWord */ .aY)(host)))
        .join(', ');
}
/** One phrase for each part of a grant, as in "it was given \u2026". */
function grantPhrases({ hosts, writable, lift }) {
    return [
        ...(hosts?.length ? [`access to ${showHosts(hosts)}`] : []),
        ...(writable ?? []).map((path) => `write access to ${path}`),
        ...(lift ?? []).map((argv) => `${commandLine(argv)}, outside the sandbox`),
    ];
}
function withoutGrant({ rule }) {
    if (rule === 'guard/policy') {
        return 'Approving makes the changed policy apply to this commit.';
    }
    if (rule.startsWith('guard/')) {
        return 'Approving accepts the change, and opens nothing.';
    }
    if (rule.startsWith('unconfined/')) {
        return 'Approving runs the code of the workspace with less confinement than the policy requires.';
    }
    return 'Approving lets the command run, confined as usual, and opens nothing.';
}
/** What approval gives, with its risks, as plain text. Nothing for a deny. */
function grantSentences(finding) {
    if (finding.verdict === 'deny')
        return [];
    const { hosts = [], writable = [], lift = [] } = finding.grant ?? {};
    const sentences = lift.map((argv) => `Approving runs exactly this outside the sandbox: ${(0,_shell_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .commandLine */ .a)(argv)}`);
    if (lift.length > 0 && finding.liftTerms?.readsWorkspace) {
        sentences.push("It reads the workspace, so approval gives the pull request's code control of the runner.");
    }
    if (hosts.length > 0) {
        sentences.push(`Approving opens ${showHosts(hosts)} to this step.`, 'A host that accepts uploads can carry code out.');
    }
    if (writable.length > 0) {
        sentences.push(`Approving lets this step write ${writable.join(', ')}.`);
    }
    return sentences.length > 0 ? sentences : [withoutGrant(finding)];
}
/** A policy cannot name what is unknown, masked, invisible or a pattern. */
function isLiteral(word) {
    return ((0,_core_word_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(word) && !/[*\n\t]|##\[|<!--/.test(word) && (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(word) === word);
}
/** A string as an item of a YAML flow collection. */
function yamlText(text) {
    const isPlain = /^[A-Za-z/][\w./-]*(?::\d+)?$/.test(text) &&
        !/^(?:true|false|null)$/i.test(text);
    return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}
function allowRule(words, rest = []) {
    if (words.length === 0 || !words.every(isLiteral))
        return undefined;
    const match = [(0,_shell_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .commandLine */ .a)(words), ...rest].join(' ');
    return (0,_policy_rule_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .auditPattern */ .K)({ match, words: [...words, ...rest], verdict: 'allow' })
        ? undefined
        : `rules: [{ match: ${yamlText(match)}, verdict: allow }]`;
}
function accessLine({ grant, role }) {
    const { hosts = [], writable = [] } = grant ?? {};
    const canBeHeld = [...hosts, ...writable].every(isLiteral) &&
        hosts.every(_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isValidHost */ .HO) &&
        !writable.includes('/');
    const keys = Object.entries({ hosts, writable })
        .filter(([, items]) => items.length > 0)
        .map(([key, items]) => `${key}: [${items.map(yamlText).join(', ')}]`);
    if (!canBeHeld || keys.length === 0)
        return undefined;
    if (role !== undefined) {
        return `roles: { ${yamlText(role)}: { ${keys.join(', ')} } }`;
    }
    return keys.length === 1 ? keys[0] : undefined;
}
/** No policy line settles these: each needs a person, or a mended script. */
const NEVER_FOR_GOOD = /^(?:guard\/|policy\/|unknown\/(?:syntax|too-large)$)/;
function settlingLine(finding) {
    const { verdict, rule, grant, liftTerms, words = [] } = finding;
    if (verdict === 'deny' || NEVER_FOR_GOOD.test(rule))
        return undefined;
    if (grant?.lift?.length) {
        return liftTerms?.readsWorkspace ? undefined : allowRule(words);
    }
    if (grant?.hosts?.length || grant?.writable?.length) {
        return accessLine(finding);
    }
    // With no grant a rule would silence the ask, and the sandbox still refuse.
    if (/^(?:network|system|outside)\//.test(rule))
        return undefined;
    // A known program may be an interpreter, so it gets no wildcard.
    return rule === 'unknown/program'
        ? allowRule(words.slice(0, 1), ['*'])
        : allowRule(words);
}
/**
 * The line of a policy that would approve this ask for good. There is none
 * where the audit would refuse it, or where it would not settle the ask.
 */
function policyLine(finding) {
    const line = settlingLine(finding);
    return line && line.length <= LONGEST_LINE ? line : undefined;
}
/** The rule's remedy, unless a grant already says what approval does. */
function remedyOf({ rule, verdict, grant }) {
    const remedy = (0,_judge_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleOf */ .Y)(rule)?.remedy;
    return remedy && (verdict === 'deny' || !grant) ? [remedy] : [];
}


/***/ }),

/***/ 9703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jsonLine: () => (/* binding */ jsonLine),
/* harmony export */   publicReport: () => (/* binding */ publicReport),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
const UNSAFE_IN_A_LOG = /[\x7f-\x9f\p{Cf}\u2028\u2029]|(?<=##)\[/gu;
function escapeUnits(character) {
    return character
        .split('')
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .join('');
}
/** One line of JSON that means the same, but that no terminal or runner obeys. */
function jsonLine(value) {
    return `${JSON.stringify(value).replace(UNSAFE_IN_A_LOG, escapeUnits)}\n`;
}
function publicFinding(finding) {
    const { id, rule, verdict, approved, command } = finding;
    const { file, line, column, message, grant } = finding;
    return {
        id,
        rule,
        verdict,
        approved,
        command,
        file,
        line,
        column,
        message,
        grant,
    };
}
/** The report with only the fields that users may rely on. */
function publicReport({ version, verdict, findings, run, }) {
    return { version, verdict, findings: findings.map(publicFinding), run };
}
function renderJson(report) {
    return jsonLine(publicReport(report));
}


/***/ }),

/***/ 8116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6668);
/* harmony import */ var _judge_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6637);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1125);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9703);





const LEVELS = { deny: 'error', ask: 'warning' };
function describeRule({ id, verdict, summary, reason, remedy }) {
    return {
        id,
        shortDescription: { text: summary },
        fullDescription: { text: reason },
        help: { text: `${reason} ${remedy}`, markdown: `${reason}\n\n${remedy}` },
        defaultConfiguration: { level: LEVELS[verdict] },
        properties: { tags: ['security'] },
    };
}
function artifactOf(file) {
    if (file === undefined)
        return { description: { text: 'The given script' } };
    const uri = Buffer.from(file)
        .toString()
        .split('/')
        .map(encodeURIComponent)
        .join('/');
    return file.startsWith('/')
        ? { uri: `file://${uri}` }
        : { uri, uriBaseId: '%SRCROOT%' };
}
function describeFinding(finding) {
    const { id, rule, verdict, file, line, column, end, command } = finding;
    const sentences = [finding.message, ...(0,_advice_js__WEBPACK_IMPORTED_MODULE_2__/* .grantSentences */ .$t)(finding)].join('\n');
    const region = {
        startLine: line,
        startColumn: column,
        endLine: end?.line,
        endColumn: end?.column,
        snippet: { text: command },
    };
    const justification = `Approved by ${finding.approvedBy ?? 'a person'}`;
    return {
        ruleId: rule,
        ruleIndex: _judge_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.findIndex((each) => each.id === rule),
        level: LEVELS[verdict],
        // In a SARIF message, `[text](target)` is a link.
        message: { text: (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(sentences).replace(/[[\]]/g, '\\$&') },
        locations: [
            { physicalLocation: { artifactLocation: artifactOf(file), region } },
        ],
        partialFingerprints: { 'stepfenceId/v1': id },
        suppressions: finding.approved ? [{ kind: 'external', justification }] : [],
    };
}
/** SARIF 2.1.0, as GitHub's code scanning takes it. */
function renderSarif({ findings }) {
    const rules = _judge_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.map(describeRule);
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_3__.jsonLine)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'stepfence', version: _core_version_js__WEBPACK_IMPORTED_MODULE_4__.VERSION, rules } },
                columnKind: 'utf16CodeUnits',
                results: findings.map(describeFinding),
            },
        ],
    });
}


/***/ })

};
;