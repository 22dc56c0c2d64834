"use strict";
exports.id = 974;
exports.ids = [974];
exports.modules = {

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

/***/ 7974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderAnnotations: () => (/* binding */ renderAnnotations)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4833);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1125);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3451);




const LONGEST_PART = 1000;
function escapeData(text) {
    return (0,_log_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLegacyCommands */ .Uy)((0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text)).replace(/[%\n]/g, encodeURIComponent);
}
function escapeProperty(text) {
    return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}
function levelOf(finding) {
    if (finding.verdict === 'deny')
        return 'error';
    return (0,_core_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(finding) ? 'warning' : 'notice';
}
function placeProperties({ file, line, column, end }) {
    if (file === undefined)
        return [];
    const start = [`file=${escapeProperty(file)}`, `line=${line}`];
    // GitHub takes columns only for an annotation of one line.
    if (end && end.line > line)
        return [...start, `endLine=${end.line}`];
    return [
        ...start,
        `col=${column}`,
        ...(end ? [`endColumn=${end.column}`] : []),
    ];
}
function renderAnnotation(finding) {
    const { rule, verdict, approved, message, command } = finding;
    const title = `stepfence ${approved ? 'approved' : verdict}[${rule}]`;
    const properties = [
        ...placeProperties(finding),
        `title=${escapeProperty(title)}`,
    ];
    const body = [message, command, ...(approved ? [] : (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .grantSentences */ .$t)(finding))]
        .filter((part) => part !== '')
        .map((part) => (0,_log_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(part, LONGEST_PART))
        .join('\n');
    return `::${levelOf(finding)} ${properties.join(',')}::${escapeData(body)}\n`;
}
/** One workflow command a finding: a deny is an error, an open ask a warning. */
function renderAnnotations(findings) {
    return findings.map(renderAnnotation).join('');
}


/***/ }),

/***/ 3451:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   Uy: () => (/* binding */ withoutLegacyCommands)
/* harmony export */ });
/* unused harmony export oneLine */
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(319);

/** The runner obeys `##[name]` anywhere in a line. */
function withoutLegacyCommands(text) {
    return text.replaceAll('##[', '##\\[');
}
/** Untrusted text on one line, with every character visible. */
function oneLine(text) {
    return (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).replaceAll('\n', '\\n');
}
/** Untrusted text as one line that neither a terminal nor the runner obeys. */
function logLine(text) {
    return withoutLegacyCommands(oneLine(text)).replace(/^(\s*:):/, '$1\\:');
}
/** At most `length` characters, the last of which then shows the cut. */
function clip(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}\u2026`;
}


/***/ })

};
;