- id: stepfence
  name: stepfence
  description: Judges whole shell files, workflows, composite actions, package.json scripts and Makefiles.
  entry: stepfence check --
  language: node
  files: (\.(sh|bash|mk)|(^|/)(package\.json|action\.ya?ml|(GNUm|M|m)akefile)|^\.github/workflows/[^/]+\.ya?ml)$

- id: stepfence-changed
  name: stepfence
  description: Judges only the lines that the commit adds, as the scan of a pull request does.
  entry: stepfence check --changed HEAD
  language: node
  pass_filenames: false
