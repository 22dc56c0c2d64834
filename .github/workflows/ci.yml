name: CI
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  # The action, used on itself.
  guarded:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    defaults:
      run:
        shell: stepfence {0}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - uses: ./
      - run: npm ci
      - run: npm run lint

  # The other two are unguarded, since the tests build sandboxes of their own.
  runners:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, node: 20 }
          - { os: ubuntu-24.04, node: 24 }
          - { os: ubuntu-24.04-arm, node: 24 }
          - { os: ubuntu-26.04, node: 24 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ matrix.node }}
      - run: node dist/cli/index.js doctor
      - run: npm ci && npm test

  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: node:20-bookworm
      # Overlays cannot keep their changes on the container's own overlay.
      options: --privileged --volume /tmp:/tmp
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
      - run: bash .ci/run
