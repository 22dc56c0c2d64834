"use strict";
exports.id = 323;
exports.ids = [323];
exports.modules = {

/***/ 2323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   confirmAtTerminal: () => (/* binding */ confirmAtTerminal)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4833);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(934);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7328);
/* harmony import */ var _yes_no_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8146);




/** Shows the asks on the terminal. Anything but a yes is a no. */
function confirmAtTerminal(asks, policyFile) {
    const colour = (0,_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .usesColour */ .hy)(process.stderr);
    process.stderr.write((0,_report_text_js__WEBPACK_IMPORTED_MODULE_0__.renderText)((0,_core_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .reportOf */ .EI)(asks), { colour, policyFile }));
    const these = asks.length === 1 ? 'this' : `these ${asks.length}`;
    return (0,_yes_no_js__WEBPACK_IMPORTED_MODULE_2__/* .askYesNo */ .S)(`Approve ${these} and run the script?`, process.stderr);
}


/***/ }),

/***/ 8146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ askYesNo)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(481);

/** Asks on the terminal. Anything but a yes is a no. */
function askYesNo(question, output) {
    const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output });
    return new Promise((answer) => {
        lines.once('close', () => answer(false));
        lines.question(`${question} [y/N] `, (reply) => {
            answer(/^y(es)?$/i.test(reply.trim()));
            lines.close();
        });
    });
}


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

/***/ 934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   placeOf: () => (/* binding */ placeOf),
/* harmony export */   renderText: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1125);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3451);


const STYLES = { deny: '1;31', ask: '1;33', approved: '1;32', frame: '34' };
const WIDEST_EXCERPT = 200;
const LONGEST_NOTE = 2000;
function placeOf({ file, line, column }) {
    return `${file ?? '<script>'}:${line}:${column}`;
}
function shown(text) {
    return (0,_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logLine */ .BP)(text.replaceAll('\t', '    '));
}
/** The source line, split where the command starts and ends. */
function splitExcerpt(finding) {
    const { excerpt = '', command, column, line, end } = finding;
    const [firstLine = ''] = command.split('\n', 1);
    const start = column - 1;
    if (start >= excerpt.length)
        return ['', firstLine, ''];
    // A mask shifts the rest of its line, so the columns no longer fit.
    if (excerpt.includes('***')) {
        const found = excerpt.indexOf(firstLine);
        return found < 0
            ? ['', excerpt, '']
            : [
                excerpt.slice(0, found),
                firstLine,
                excerpt.slice(found + firstLine.length),
            ];
    }
    const stop = end?.line === line ? end.column - 1 : excerpt.length;
    return [
        excerpt.slice(0, start),
        excerpt.slice(start, stop),
        excerpt.slice(Math.max(start, stop)),
    ];
}
function excerptLines(finding, gutter, paint) {
    const [before, marked, after] = splitExcerpt(finding);
    const lead = before.length > WIDEST_EXCERPT / 2 ? `\u2026${before.slice(-40)}` : before;
    const width = (text) => [...(0,_log_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(shown(text), WIDEST_EXCERPT)].length;
    const carets = '^'.repeat(Math.max(1, width(lead + marked) - width(lead)));
    const source = (0,_log_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(shown(lead + marked + after), WIDEST_EXCERPT);
    const bar = paint('frame', `${gutter} |`);
    return [
        bar,
        `${paint('frame', `${finding.line} |`)} ${source}`,
        `${bar} ${' '.repeat(width(lead))}${paint(finding.verdict, carets)}`,
    ];
}
/** A sentence as a note: no capital and no full stop. */
function asNote(sentence) {
    const note = sentence.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
    return note.replace(/(?<=\w)\.$/, '');
}
function notesOf(finding, options) {
    const remedy = (0,_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .remedyOf */ .SM)(finding);
    if (finding.verdict === 'deny') {
        const strict = finding.rule.startsWith('unknown/')
            ? ['strict mode denies this']
            : [];
        return [...strict, ...remedy.map(asNote)];
    }
    const line = (0,_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .policyLine */ .Dx)(finding);
    const { approveWith, policyFile } = options;
    return [
        ...(0,_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .grantSentences */ .$t)(finding).map(asNote),
        ...(line
            ? [`to allow it for good, add to ${policyFile}:  ${line}`]
            : remedy.map(asNote)),
        approveWith
            ? `to approve it:  ${approveWith} ${finding.id}`
            : `id: ${finding.id}`,
    ];
}
function renderFinding(finding, options) {
    const paint = (style, text) => options.colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
    const safe = (text) => (0,_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logLine */ .BP)((0,_log_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, LONGEST_NOTE));
    const [headline = '', ...details] = finding.message.split('\n- ');
    const message = safe(headline);
    if (finding.approved) {
        const by = finding.approvedBy ? ` (by ${safe(finding.approvedBy)})` : '';
        return `${paint('approved', `approved[${finding.rule}]`)}: ${message}${by}\n`;
    }
    const gutter = ' '.repeat(String(finding.line).length);
    const lines = [
        `${paint(finding.verdict, `${finding.verdict}[${finding.rule}]`)}: ${message}`,
        `${gutter}${paint('frame', '-->')} ${safe(placeOf(finding))}`,
        ...excerptLines(finding, gutter, paint),
        ...[...details, ...notesOf(finding, options)].map((note) => `${gutter} ${paint('frame', '=')} ${safe(note)}`),
    ];
    return `${lines.join('\n')}\n\n`;
}
/** Empty when there are no findings: allowed work prints nothing. */
function renderText(report, options) {
    return report.findings
        .map((finding) => renderFinding(finding, options))
        .join('');
}


/***/ })

};
;