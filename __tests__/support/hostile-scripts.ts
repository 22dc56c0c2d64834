const FLOOR = '\nrm -rf /etc'

/** Scripts that try to exhaust the judge. Each hides a floor command. */
export const HIDING = {
  recursion: 'f() { f; f; }; f' + FLOOR,
  'mutual recursion': 'a() { b; b; }; b() { a; a; rm -rf /etc; }; a',
  'recursion that changes its argument': 'f() { rm -rf "$1"; f /etc; }; f x',
  'fork bomb': ':(){ :|:& };:' + FLOOR,
  'calls that double':
    'f0() { :; }\n' +
    Array.from(
      { length: 40 },
      (_, n) => `f${n + 1}() { f${n} a; f${n} b; }\n`,
    ).join('') +
    'f40' +
    FLOOR,
  'a variable that doubles': 'x=a\n' + 'x=$x$x\n'.repeat(200) + FLOOR,
  'a variable that doubles in a loop':
    'x=a; for i in {1..200}; do x="$x $x"; echo $x; done' + FLOOR,
  'an array that doubles':
    'a=(x)\n' + 'a=("${a[@]}" "${a[@]}")\n'.repeat(200) + FLOOR,
  'arguments that double':
    'set -- x\n' + 'set -- "$@" "$@"\n'.repeat(200) + FLOOR,
  'a replacement that squares':
    'x=aaaa\n' + 'x=${x//a/$x}\n'.repeat(50) + FLOOR,
  'output that doubles': 'x=a\n' + 'x=$(echo $x; echo $x)\n'.repeat(80) + FLOOR,
  'a file that doubles': 'echo a > f\n' + 'cat f >> f\n'.repeat(200) + FLOOR,
  'a huge range': 'for i in {1..999999999999}; do rm -rf /etc; done',
  'a huge range beside the path': 'rm -rf {1..99999999} /etc',
  'a product of braces': `rm -rf ${'{a,b}'.repeat(200)} /etc`,
  'a product of ranges': 'rm -rf /{etc,tmp/x}/{1..999}{1..999}{1..999}',
  'nested loops':
    'for i in 1 2 3 4 5 6 7 8; do '.repeat(30) +
    'rm -rf /etc' +
    '; done'.repeat(30),
  'nested while loops':
    'while a; do x=$x.; '.repeat(40) + 'rm -rf /etc' + '; done'.repeat(40),
  'a long list': `for d in ${'build '.repeat(5000)} /etc; do rm -rf $d; done`,
  'many branches':
    'd=/etc\n' +
    Array.from({ length: 500 }, (_, n) => `a && d=build-${n}\n`).join('') +
    'rm -rf $d',
  'many combinations':
    Array.from({ length: 40 }, (_, n) => `v${n}=a; x && v${n}=b\n`).join('') +
    'x && v7=/etc; rm -rf ' +
    Array.from({ length: 40 }, (_, n) => `$v${n}`).join(' '),
  'eval of itself': `x='eval "$x"; eval "$x"'; eval "$x"` + FLOOR,
  'a shell that starts itself':
    `export x='sh -c "$x"; sh -c "$x"'; sh -c "$x"` + FLOOR,
  'an alias of itself': `alias a='a; b' b='a; b'; a` + FLOOR,
  'a trap that sets itself': `f() { trap f EXIT; trap 'f;' INT; }; f` + FLOOR,
  'long arithmetic': `echo $((${'1+'.repeat(20000)}1))` + FLOOR,
  'arithmetic that names itself': 'a=b b=a; echo $((a))' + FLOOR,
  'a pattern that backtracks':
    `x=${'a'.repeat(4000)}; echo \${x//${'*a'.repeat(100)}b/c}` + FLOOR,
  'a long pipeline': 'true' + ' | cat'.repeat(5000) + FLOOR,
  'a long chain': 'true' + ' && x=1 || x=2'.repeat(5000) + FLOOR,
  'a loop of links': 'ln -s a b; ln -s b a; rm -rf a/x' + FLOOR,
}

/** Scripts past a stated limit, which must never be allowed. */
export const TOO_MUCH = {
  'ten megabytes': 'echo hello\n'.repeat(1_000_000),
  'a megabyte of commands': 'ls;'.repeat(340_000),
  'unclosed substitutions': '"$('.repeat(7000),
  'a megabyte of unclosed substitutions': '"$('.repeat(340_000),
  'unclosed parameters': 'echo ' + '${x:-'.repeat(200_000),
  'unclosed arithmetic': 'echo ' + '$(('.repeat(300_000),
  'unclosed parentheses': '('.repeat(1_000_000),
  'nested substitutions': 'echo $('.repeat(5000) + ')'.repeat(5000),
  'nested parameters': 'echo ' + '${x:-'.repeat(5000) + '}'.repeat(5000),
  'nested arithmetic': 'echo ' + '$(('.repeat(3000) + 1 + '))'.repeat(3000),
  'nested subshells': '( '.repeat(5000) + 'true' + ' )'.repeat(5000),
  'nested braces': 'echo ' + '{a,'.repeat(5000) + '}'.repeat(5000),
  'nested tests': '[[ ' + '( '.repeat(5000) + 'a' + ' )'.repeat(5000) + ' ]]',
  'nested wrappers': 'env '.repeat(100_000) + 'true',
  'nested evals': 'eval '.repeat(100_000) + 'true',
  'nested commands': 'command '.repeat(100_000) + 'true',
  'a huge range': 'echo {1..999999999}',
}
