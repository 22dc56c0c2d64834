import { ARCHIVERS } from './archives.js'
import { AWK } from './awk.js'
import { BASICS } from './basics.js'
import { CHECKERS } from './checkers.js'
import { CLOUD } from './cloud.js'
import { COMPRESSORS } from './compressors.js'
import { CONTAINERS } from './containers.js'
import { DATABASES } from './databases.js'
import { DESKTOP } from './desktop.js'
import { DESTROYERS } from './destroyers.js'
import { DOTNET } from './dotnet.js'
import { EDITORS } from './editors.js'
import { EMULATORS } from './emulators.js'
import type { Family } from './family.js'
import { FILES, FLOOR_FILES } from './files.js'
import { FINDERS } from './find.js'
import { FORGES } from './forges.js'
import { GIT } from './git.js'
import { GO } from './go.js'
import { INTERPRETERS } from './interpreters.js'
import { JAVASCRIPT_RUNTIMES } from './javascript.js'
import { JAVASCRIPT_TOOLS } from './javascript-tools.js'
import { JVM } from './jvm.js'
import { KEY_TOOLS } from './keys.js'
import { MEDIA } from './media.js'
import { NATIVE_TOOLS } from './native.js'
import { OTHER_LANGUAGES } from './other-languages.js'
import { OTHER_SYSTEMS } from './other-systems.js'
import { PHP } from './php.js'
import { PRIVILEGED } from './privilege.js'
import { PYTHON_RUNTIMES } from './python.js'
import { PYTHON_PACKAGING } from './python-packaging.js'
import { PYTHON_TOOLS } from './python-tools.js'
import { REMOTE_CLIENTS } from './remote.js'
import { RUBY } from './ruby.js'
import { RUST } from './rust.js'
import { SED } from './sed.js'
import { SERVICES } from './services.js'
import { SESSIONS } from './sessions.js'
import { SHELLS } from './shells.js'
import { SOCKET_CLIENTS } from './sockets.js'
import { SYSTEM_TOOLS } from './system.js'
import { SYSTEM_PACKAGES } from './system-packages.js'
import { SYSTEM_QUERIES } from './system-queries.js'
import { TAR } from './tar.js'
import { TEXT_TOOLS } from './text.js'
import { VERSION_CONTROL } from './version-control.js'
import { TRACERS } from './tracers.js'
import { WEB_CLIENTS } from './web.js'
import { WEB_TOOLS } from './web-tools.js'
import { WRAPPERS } from './wrappers.js'
import { ARGUMENT_BUILDERS } from './xargs.js'

/** The commonest first: they are searched in order. */
export const FAMILIES: readonly Family[] = [
  BASICS,
  FLOOR_FILES,
  FILES,
  TEXT_TOOLS,
  SED,
  AWK,
  SHELLS,
  GIT,
  JAVASCRIPT_RUNTIMES,
  PYTHON_RUNTIMES,
  PYTHON_PACKAGING,
  NATIVE_TOOLS,
  GO,
  RUST,
  SYSTEM_QUERIES,
  WRAPPERS,
  FINDERS,
  ARGUMENT_BUILDERS,
  PRIVILEGED,
  TAR,
  ARCHIVERS,
  COMPRESSORS,
  WEB_CLIENTS,
  FORGES,
  CONTAINERS,
  SYSTEM_PACKAGES,
  JAVASCRIPT_TOOLS,
  PYTHON_TOOLS,
  JVM,
  RUBY,
  PHP,
  DOTNET,
  OTHER_LANGUAGES,
  INTERPRETERS,
  CHECKERS,
  MEDIA,
  EDITORS,
  VERSION_CONTROL,
  REMOTE_CLIENTS,
  WEB_TOOLS,
  SOCKET_CLIENTS,
  KEY_TOOLS,
  CLOUD,
  DATABASES,
  DESTROYERS,
  SERVICES,
  TRACERS,
  SESSIONS,
  SYSTEM_TOOLS,
  DESKTOP,
  EMULATORS,
  OTHER_SYSTEMS,
]
