import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  read,
  run,
  runCode,
  SOME_HOST,
  splitAt,
  unknown,
  within,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import {
  fixer,
  ONLINE_TOOL,
  REPORTS,
  TOOL,
  toolWith,
  toolWriting,
} from './tool.js'

const INSTALL_FOLDER = /^(DESTDIR|PREFIX|prefix)$/
/** `cmake -E` has its own spellings of the file commands. */
const CMAKE_COMMANDS = new Map([
  ['rm', 'rm'],
  ['remove', 'rm'],
  ['remove_directory', 'rm'],
  ['rename', 'mv'],
  ['copy', 'cp'],
  ['copy_directory', 'cp'],
  ['copy_if_different', 'cp'],
  ['copy_directory_if_different', 'cp'],
  ['copy_if_newer', 'cp'],
  ['copy_directory_if_newer', 'cp'],
  ['create_symlink', 'ln'],
  ['create_hardlink', 'ln'],
  ['cat', 'cat'],
  ['touch_nocreate', 'touch'],
  ['make_directory', 'mkdir'],
  ['touch', 'touch'],
  ['tar', 'tar'],
  ['env', 'env'],
  ['time', 'time'],
])

/** `make install DESTDIR=…` says where it writes. */
function installFolder({ operands }: Arguments): Effect[] {
  if (!operands.includes('install')) return []
  const settings = operands
    .map((word) => splitAt(word, '='))
    .filter(([name]) => INSTALL_FOLDER.test(name))
  const staged = settings.find(([name]) => name === 'DESTDIR')
  return write((staged ?? settings[0])?.[1])
}

function cmakeCommand({ operands: [name = '', ...rest] }: Arguments): Effect[] {
  if (name === 'chdir') return within(rest[0], run(rest.slice(1)))
  const program = CMAKE_COMMANDS.get(name)
  return program ? run([program, ...rest]) : []
}

function makefile(path: Word): Effect[] {
  return path === '-' || path === '/dev/stdin'
    ? [unknown('code', 'make reads its makefile from standard input')]
    : runCode(path)
}

const COMPILER: Usage = {
  about: '-v -dumpversion -dumpmachine',
  singleDash: true,
  text: '-I -L -D -U -l -x -isystem -include -target -arch',
  write: '-o -MF',
  operands: 'read*',
  does: CODE,
}

export const NATIVE_TOOLS = family(() => ({
  'make bmake remake mingw32-make': {
    about: '-v',
    text: '-I -o -W --eval',
    attached: '-j -l -O',
    folder: '-C --directory',
    options: { '-f --file --makefile': makefile },
    does: [CODE, installFolder],
  },
  'cc c++ gcc g++ cpp clang clang++ clang-cl tcc icx icpx nvcc hipcc gfortran flang':
    COMPILER,
  'emcc em++ musl-gcc mpicc mpicxx afl-clang-fast as ld lld ld.lld mold nasm yasm':
    COMPILER,
  cmake: {
    singleDash: true,
    text: '-D -G -A -T -U -S -C --preset --config --target -t --toolchain --install --component',
    write: '-B --build --prefix',
    code: '-P',
    lastOptions: '-E',
    does: CODE,
    with: { '-E': { does: cmakeCommand } },
  },
  ctest: {
    ...toolWriting('--output-junit -O --output-log'),
    folder: '--test-dir',
  },
  'ninja samu scons': { ...TOOL, folder: '-C' },
  meson: toolWith(
    { 'wrap subprojects': ONLINE_TOOL },
    { folder: '-C', write: '--destdir' },
  ),
  'bazel bazelisk buck2 pants': toolWith({ 'fetch sync vendor': ONLINE_TOOL }),
  'conan vcpkg spack emsdk xmake platformio pio west arduino-cli': toolWith({
    'install create upload download update search': ONLINE_TOOL,
  }),
  'just task mask cpack qmake qmake6 premake5 gn b2 waf mpirun mpiexec buildifier':
    TOOL,
  'autoreconf autoconf autoheader automake aclocal autopoint libtoolize libtool m4':
    TOOL,
  'bison yacc flex lex re2c gperf swig protoc flatc thrift capnp glslc ragel':
    TOOL,
  buf: toolWith({ 'push dep mod registry': { does: SOME_HOST } }),
  'clang-format astyle uncrustify cmake-format gersemi indent': fixer(
    '-i --in-place --replace',
  ),
  'clang-tidy run-clang-tidy git-clang-format cppcheck cpplint include-what-you-use iwyu':
    TOOL,
  'gcov gcovr lcov genhtml llvm-cov llvm-profdata kcov fastcov afl-fuzz abidiff':
    TOOL,
  'pkg-config pkgconf': { write: '--log-file' },
  'llvm-config python-config python3-config pg_config curl-config': REPORTS,
  'nm objdump readelf size ldd addr2line c++filt llvm-nm llvm-objdump llvm-readelf llvm-size llvm-symbolizer bloaty':
    { code: '--plugin', operands: 'read*' },
  'strip llvm-strip ranlib llvm-ranlib upx chrpath': {
    text: '-R -K -N -r',
    write: '-o',
    operands: 'write*',
    with: { '-o': { operands: 'read*' } },
  },
  'objcopy llvm-objcopy': {
    abbreviates: true,
    text: '-O -I -B -F -j -R -K -N -G -L -W --input-target --output-target --only-section --remove-section --add-section --add-gnu-debuglink --rename-section --set-section-flags',
    write: '--split-dwo',
    options: { '--dump-section': (pair) => write(splitAt(pair, '=')[1]) },
    does: ({ operands }) => [
      ...read(operands[0]),
      ...operands.slice(operands.length > 1 ? 1 : 0).flatMap(write),
    ],
  },
  patchelf: {
    text: '--set-rpath --add-rpath --set-interpreter --set-soname --add-needed --remove-needed',
    write: '--output',
    queries: '--print-rpath --print-interpreter --print-needed --print-soname',
    operands: 'write*',
  },
}))
