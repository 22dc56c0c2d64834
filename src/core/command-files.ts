/**
 * The variables that name the runner's command files. A guarded step gets files
 * of its own. The last three exist so that writing works: nothing reads them.
 */
export const COMMAND_FILE_VARIABLES = [
  'GITHUB_OUTPUT',
  'GITHUB_ENV',
  'GITHUB_PATH',
  'GITHUB_STEP_SUMMARY',
  'GITHUB_STATE',
  'GITHUB_ARTIFACTS',
  'GITHUB_ARTIFACTS_LIST',
]
