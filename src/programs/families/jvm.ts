import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  installs,
  network,
  runCode,
  SOME_HOST,
  splitAt,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'
import {
  CLIENT,
  fixer,
  ONLINE_TOOL,
  TOOL,
  toolWith,
  toolWriting,
} from './tool.js'

const MAVEN_FETCHES =
  /^(dependency:(go-offline|get|resolve[\w-]*|copy[\w-]*)|versions:(display|use|update)[\w-]*|wrapper:wrapper|archetype:generate)$/
const MAVEN_PUBLISHES =
  /^(deploy(:.*)?|site-deploy|release:.*|sonar:sonar|jib:build)$/
const GRADLE_PUBLISHES =
  /(^|:)(publish(?!\w*MavenLocal)\w*|uploadArchives|sonar\w*|jib)$/

function maven(args: Arguments): Effect[] {
  const has = (goal: RegExp): boolean =>
    !args.has('-o --offline') && args.operands.some((word) => goal.test(word))
  return [
    CODE,
    ...(has(MAVEN_FETCHES) ? [network('maven')] : []),
    ...(has(MAVEN_PUBLISHES) ? [SOME_HOST] : []),
  ]
}

function gradle(args: Arguments): Effect[] {
  const publishes = args.operands.some((task) => GRADLE_PUBLISHES.test(task))
  return [
    CODE,
    ...(args.has('--refresh-dependencies') ? [network('gradle', 'maven')] : []),
    ...(publishes ? [SOME_HOST] : []),
  ]
}

function mavenProperty(property: Word): Effect[] {
  const [key, value] = splitAt(property, '=')
  return /^(maven\.repo\.local|outputDirectory)$/.test(key) ? write(value) : []
}

function java(args: Arguments): Effect[] {
  const [main = ''] = args.operands
  const file = args.value('-jar') ?? (main.endsWith('.java') ? main : undefined)
  return runCode(file)
}

export const JVM = family(() => ({
  java: {
    singleDash: true,
    verbatimFrom: 0,
    lastOptions: '-jar',
    text: '-jar -cp -classpath --class-path -p --module-path -m --module --add-opens --add-modules',
    does: java,
  },
  'javac javadoc kotlinc scalac groovyc': toolWriting('-d'),
  'javap jdeps jlink jpackage jmod native-image kotlin scala jps jstack jcmd':
    TOOL,
  'mvn mvnw mvnd': {
    about: '-v',
    singleDash: true,
    text: '-P --activate-profiles -pl --projects -T --threads -rf',
    read: '-s --settings -gs -t',
    write: '-l --log-file',
    code: '-f --file',
    options: { '-D --define': mavenProperty },
    does: maven,
  },
  'gradle gradlew': {
    about: '-v',
    singleDash: true,
    text: '-x --exclude-task --tests -P -D',
    code: '-I --init-script',
    folder: '-p --project-dir',
    does: gradle,
  },
  'sbt sbtn mill lein': toolWith({
    'update deps': { does: installs('maven') },
    'publish publishSigned deploy ci-release': ONLINE_TOOL,
  }),
  'cs coursier jbang': { does: installs('maven') },
  'ant clojure clj bb scala-cli clj-kondo checkstyle pmd spotbugs detekt scalafmt':
    TOOL,
  'ktlint google-java-format ktfmt': fixer('-F --format -i --replace'),
  'flyway liquibase jreleaser sdkmanager': CLIENT,
  'adb avdmanager emulator zipalign aapt aapt2 bundletool ndk-build': TOOL,
}))
