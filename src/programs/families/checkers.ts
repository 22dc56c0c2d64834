// Linters, scanners and document tools that belong to no one language.

import { CODE, source } from '../effect-specs.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import {
  CLIENT,
  fixer,
  ONLINE_TOOL,
  OUTPUTS,
  TOOL,
  toolWith,
  toolWriting,
} from './tool.js'

const CHECKS: Usage = { singleDash: true, write: OUTPUTS, operands: 'read*' }

export const CHECKERS = family(() => ({
  'shellcheck checkbashisms': { operands: 'read*' },
  actionlint: {
    singleDash: true,
    script: '-shellcheck -pyflakes',
    operands: 'read*',
  },
  'hadolint checkmake': { write: '-o --output', operands: 'read*' },
  gitleaks: { ...CHECKS, write: '-r --report-path' },
  'zizmor dotenv-linter detect-secrets ec eclint vale alex woke jsonlint jsonschema yamale':
    { ...CHECKS, with: { '--fix -fix --in-place': { operands: 'write*' } } },
  'shfmt typos yamlfmt taplo nixfmt alejandra jsonnetfmt': fixer(
    '-w --write --write-changes',
  ),
  'bats shellspec shunit2 cram ast-grep conftest opa cue jsonnet pkl promtool':
    TOOL,
  'trivy grype osv-scanner trufflehog dockle docker-scout dependency-check': {
    ...CLIENT,
    write: OUTPUTS,
  },
  'semgrep codeql syft cyclonedx checkov tfsec kics': TOOL,
  'pandoc doxygen dot plantuml mmdc typst tectonic asciidoc a2x help2man scdoc':
    TOOL,
  'latexmk pdflatex xelatex lualatex bibtex biber makeinfo texi2pdf gnuplot':
    toolWriting('-outdir -output-directory'),
  'hugo zola': toolWith(
    { 'mod deploy': ONLINE_TOOL },
    { write: '-d --destination -o --output-dir' },
  ),
  'chromium chromium-browser google-chrome google-chrome-stable chrome firefox chromedriver geckodriver':
    { does: [CODE, ({ operands }) => operands.flatMap(source)] },
  'k6 locust artillery jmeter newman hurl schemathesis': TOOL,
  'nginx caddy httpd haproxy envoy minio': TOOL,
}))
