import { describe, expect, test } from '@jest/globals'
import { effectsOf } from '../../src/programs/table.js'
import { callOf, describeEffects, testEffects } from '../support/effects.js'

const QUIET = 'code'
const LAUNCH = 'code, unknown code'
const CONNECT = 'code, network …'
const WRITE = 'code, write /etc/x'
const READ = 'code, unknown code, read /etc/x'

function testCode(program, expected, texts) {
  testEffects(texts.map((text) => [program, expected, text]))
}

describe('Python', () => {
  testCode('python', QUIET, [
    '# no subprocess needed here\nprint(1)',
    "x = 1  # don't call os.system('x') or open('/etc/x')",
    '"""Uses no subprocess.\n\nNor urlopen(x), nor Path.home().\n"""',
    "print('''it's\nos.system(\"x\")''')",
    'print(f"no subprocess for {len(x)} {{os.system(1)}}")',
    'print("{os.system(1)}")',
    'print(f"{n:#04x}")  # no subprocess',
    'print("__import__(\'subprocess\')")',
    'print("shutil.rmtree(\'/etc\')", "/etc/x")',
    's=open("a").read().replace("/usr/bin/python", "python3")\nopen("a","w").write(s)',
    's = s.replace("/usr/bin/a", "/usr/local/bin/a")\nwith open("a", "w") as f:\n  f.write(s)',
    'old = "/usr/lib"\nnew = "/opt/lib"\np.write_text(p.read_text().replace(old, new))',
    'open("a", "w").write(re.sub(r"/usr/\\w+", "/opt/x", s))',
    'if "/usr/bin" in s or s == "/etc" or s.startswith(("/opt", "/var")): pass',
    'json.dump({"prefix": "/usr/local"}, open("a", "w"))',
    'if re.search("/usr/bin", s) or s.find("/opt") > 0: pass',
    'p = "/etc/x"\nprint(f"see {p}")',
    'exec(open("version.py").read()); print("no subprocess")',
  ])
  testCode('python', LAUNCH, [
    'print("#"); import subprocess',
    "# it's fine\nimport subprocess # isn't it",
    '# a\rimport subprocess',
    'x = """ " # """; import subprocess',
    'x = "\\\\"; import subprocess # "',
    'print(f"{os.system(\'x\')}")',
    'print(f"{{{os.system("x")}}}")',
    'print(rf"\\{os.system(1)}")',
    'print(f"{x:#x}"); import subprocess',
    'print(f"""\n{subprocess.run(x)}\n""")',
    'exec("""\n# a\nimport subprocess\n""")',
    'exec("# a\\nimport subprocess")',
    's = "import subprocess"\nexec(s)',
    'eval(compile("os.system(1)", "a", "eval"))',
    'timeit.timeit("""\nos.system("x")\n""")',
    'm = "subprocess"\n__import__(m)',
    'getattr(os, "system")("x")',
    'x = "never closed\nimport subprocess',
    'open(os.environ["HOME"] + "/x")',
    'open(f"/etc/{name}", "w")',
  ])
  testCode('python', WRITE, [
    'p = "/etc/x"\nprint(p)\nopen(p, "w")',
    'a = "/etc/x"\nb = a.strip()\nos.remove(b)',
    'p = "/etc/x"\nopen(f"{p}", "w")',
    'open("a".replace("a", "/etc/x"), "w")',
    'p = s.replace("a", "/etc/x"); open(p, "w")',
    'print("a", file=open("/etc/x", "w"))',
    'print([os.remove(p) for p in ["/etc/x"]])',
    'print(p := "/etc/x"); os.remove(p)',
    'print((Path() / "/etc/x").unlink())',
    'for p in ("/etc/x",): os.remove(p)',
    'def f(p="/etc/x"): os.remove(p)',
    'm = re.match(".*", "/etc/x"); os.remove(m[0])',
    'def warn(p): os.remove(p)\nwarn("/etc/x")',
    'p = "/etc/x"; eval("os.remove(p)")',
    'exec("os.remove(\'/etc/x\')")',
  ])
  testCode('python', READ, [
    'os.replace("/etc/x", "a")',
    'import os as o; o.replace("/etc/x", "a")',
    'print(Path("a").replace("/etc/x"))',
    'tree.write("/etc/x")',
    'print(open("/etc/x").read().replace("a", "b"))',
    'd = {"k": "/etc/x"}\nprint(open(d["k"]))',
  ])
})

describe('JavaScript', () => {
  testCode('node', QUIET, [
    'console.log(`call fetch(url) later`)',
    'console.log(`${a} then fetch(url) ${`and fetch(b)`}`)',
    "// require('child_process')\n/* fetch(x)\n it's os.homedir() */",
    'console.log("child_process", "require(\'https\')")',
    'check("child_process.exec is slow")',
    'const ok = /fetch(x)|[/"]/.test(s)',
    'fs.writeFileSync("a", s.replaceAll("/usr/bin/a", "/opt/a"))',
    'const s = JSON.stringify({ bin: "/usr/bin/a" }); fs.writeFileSync("a", s)',
  ])
  testCode('node', CONNECT, [
    'console.log(`${await fetch(u)}`)',
    'console.log(`${`${{ a: fetch(u) }.a}`}`)',
    'a = "//"; fetch(u)',
    'a = /\\/\\//; fetch(u)',
    'a = /[/*]/; fetch(u) // */',
    "a = /'/; fetch(u); b = /'/",
    'if (a) /\\//.test(b); fetch(u)',
    'a = b / c; fetch(u); d = e / f',
    '/* a */ fetch(u)',
    '// a\u2028fetch(u)',
    'const s = `fetch(u)`; eval(s)',
    'vm.runInThisContext(`fetch(u)`)',
    'new Function(`fetch(u)`)()',
    'require(`https`)',
  ])
  testCode('node', LAUNCH, [
    'const m = "child_process"; require(m)',
    'import { exec } from "node:child_process"',
    'const s = "require(\'child_process\')"; (0, eval)(s)',
    'await $`ls`',
  ])
  testCode('node', WRITE, [
    'fs.writeFileSync("/etc/x", "a")',
    'fs.rmSync(["/etc/x"].find(Boolean))',
    'console.log(["/etc/x"].map((p) => fs.rmSync(p)))',
    'const o = { p: `/etc/x` }; fs.rmSync(o.p)',
  ])
})

describe('Perl', () => {
  testCode('perl', QUIET, [
    '# system("x") or `x`\nprint 1',
    'print "run `make`, then system(1)"',
    'print q{system("x")}, qq(fork it)',
    'print <<EOT;\nsystem("x")\nEOT\n',
    's#/usr/bin/perl#system(x)#; print "/etc/x"',
  ])
  testCode('perl', LAUNCH, [
    'print $#a; system("x")',
    's#a#b#; system("x")',
    's/ # //; system("x")',
    'foo /a #/; system("x")',
    'print $\'; system("x"); print $\'',
    'print "@{[ `x` ]}"',
    'print "${\\ system(1)}"',
    's/a/system("x")/e',
    's{a} {`x`}ge',
    'print qx#x#',
    'print <<EOT; system("x");\na\nEOT\n',
    'print <<`EOT`;\nx\nEOT\n',
    '$s = q{system("x")}; eval $s',
    'open(F, "ls $d |")',
  ])
  testCode('perl', WRITE, [
    'print unlink "/etc/x"',
    'print unlink "a", "/etc/x"',
    'my $p = "/etc/x"; unlink "$p"',
  ])
})

describe('Ruby', () => {
  testCode('ruby', QUIET, [
    '# system("x")\nputs 1 # `x`',
    '=begin\nsystem("x")\n=end',
    'puts "#{a} needs no system(1) or fork"',
    "puts '#{`x`}', %q(fork), '/etc/x'",
    'puts <<~EOS\n  use Net::HTTP\nEOS',
    'File.write("a", s.gsub("/usr/bin/a", "/opt/a"))',
  ])
  testCode('ruby', LAUNCH, [
    'puts "#{system("x")}"',
    'puts %Q(#{`x`})',
    'a = ?#; system("x")',
    'a =~ /#/; system("x")',
    'puts <<~EOS\n  #{`x`}\nEOS',
    'puts %x(x)',
    'instance_eval %q(system("x"))',
    'system cmd',
  ])
  testCode('ruby', READ, ['puts File.read "/etc/x"'])
})

describe('PHP', () => {
  testCode('php', QUIET, [
    '<?php // system("x")\n# `x`\n/* exec(1) */ echo "run `x`", "/etc/x";',
    "<?php echo <<<'T'\nsystem(1)\nT;\n",
    '<?php file_put_contents("a", str_replace("/usr/a", "/opt/a", $s));',
  ])
  testCode('php', WRITE, ['<?php $p = "/etc/x"; $n = "p"; unlink($$n);'])
  testCode('php', LAUNCH, [
    '<?php // a ?> it\'s <?php system("x");',
    '<?php #[A] function f() {} system("x");',
    '<?php echo "{$a[system(1)]}";',
    '<?php $f = "system"; $f("x");',
    '<?php echo `x`;',
  ])
})

describe('other languages', () => {
  testCode('lua', QUIET, ['-- run it\nprint("execute")'])
  testCode('lua', LAUNCH, ['--[[ a ]] os.execute(x)', 'a = [[--]] io.popen(x)'])
  testCode('Rscript', QUIET, ['# run the download\nprint(1)'])
  testCode('julia', LAUNCH, ['#= a =# run(x)', 'println("$(run(x))")'])
  testCode('tclsh', LAUNCH, ['puts "[exec x]"'])
  testCode('sbcl', LAUNCH, ["(list 'a (run x) 'b)"])
})

test('code that nests or repeats without end is still judged', () => {
  const pieces = ['f"{', '`${', '"#{', '<<A\n', '/*', '("a",', 'a=b;', '/[']
  for (const program of ['python', 'node', 'perl', 'ruby', 'php']) {
    for (const piece of pieces) {
      const call = callOf(program, `open("/etc/x");${piece.repeat(3000)}`)
      expect(describeEffects(effectsOf(call))).toContain('/etc/x')
    }
  }
})
