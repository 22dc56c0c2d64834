// Slow suites take long, or need programs that only .ci/run installs.
const slow = process.env.STEPFENCE_TEST_ALL ? [] : ['\\.slow\\.test\\.ts$']

export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/fixtures/', ...slow],
  modulePathIgnorePatterns: ['/fixtures/'],
  // Most tests wait for a child process, so no core need be kept for jest.
  maxWorkers: '100%',
  testTimeout: 60_000,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['ts-jest', { useESM: true, tsconfig: { rootDir: '.' } }],
  },
}
