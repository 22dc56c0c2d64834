// Tiny projects, each doing what its ecosystem's builds do that a sandbox
// might break.

export const NODE_PROJECT = {
  'package.json': JSON.stringify({
    name: 'app',
    type: 'module',
    scripts: { test: 'rm -rf out && node --test' },
    dependencies: { greeting: 'file:./greeting' },
  }),
  'greeting/package.json': '{ "name": "greeting", "version": "1.0.0" }',
  'greeting/index.js': "module.exports = 'hello'",
  'server.test.js': `
    import { equal } from 'node:assert'
    import { once } from 'node:events'
    import { createServer } from 'node:http'
    import { test } from 'node:test'
    import greeting from 'greeting'
    for (const host of ['localhost', '127.0.0.1', '0.0.0.0', undefined]) {
      test('serves on ' + host, async (context) => {
        const server = createServer((_, reply) => reply.end(greeting))
        context.after(() => server.close())
        await once(server.listen(0, host), 'listening')
        const reply = await fetch('http://localhost:' + server.address().port)
        equal(await reply.text(), 'hello')
      })
    }
    test('reserves address space for WebAssembly', () => {
      for (let n = 0; n < 8; n++) new WebAssembly.Memory({ initial: 1 })
    })`,
}

export const PYTHON_PROJECT = {
  'test_pool.py': `
import multiprocessing, pty, pytest
from multiprocessing import shared_memory

@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_pool(method):
    context = multiprocessing.get_context(method)
    with context.Lock(), context.Pool(2) as pool:
        assert pool.map(abs, [-1, -2]) == [1, 2]

def test_manager():
    with multiprocessing.Manager() as manager:
        assert manager.list([1])[0] == 1

def test_shared_memory():
    shared_memory.SharedMemory(create=True, size=1 << 20).unlink()

def test_terminal(tmp_path):
    (tmp_path / "terminal").write_text(str(pty.openpty()))
`,
}

export const WHEEL_PROJECT = {
  Makefile:
    'wheel:\n\tpython -m zipfile -c greeting-1-py3-none-any.whl greeting*\n',
  'use.sh': '#!/bin/sh\ncommand -v greeting\ngreeting\n',
  'greeting.py': 'def main():\n    print("hello")\n',
  'greeting-1.dist-info/METADATA':
    'Metadata-Version: 2.1\nName: greeting\nVersion: 1\n',
  'greeting-1.dist-info/WHEEL':
    'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
  'greeting-1.dist-info/entry_points.txt':
    '[console_scripts]\ngreeting = greeting:main\n',
  'greeting-1.dist-info/RECORD': '',
}

export const GO_PROJECT = {
  'use.sh': '#!/bin/sh\ngreeting\n',
  'go.mod': 'module example.com/greeting\n\ngo 1.19\n',
  'main.go':
    'package main\n\nimport "fmt"\n\nfunc main() { fmt.Println("hello") }\n',
  'main_test.go': `package main

import ("net"; "os"; "testing")

func TestListens(t *testing.T) {
	if err := os.WriteFile(t.TempDir()+"/file", nil, 0o600); err != nil { t.Fatal(err) }
	server, err := net.Listen("tcp", "localhost:0")
	if err != nil { t.Fatal(err) }
	if _, err := net.Dial("tcp", server.Addr().String()); err != nil { t.Fatal(err) }
}
`,
}

export const RUST_PROJECT = {
  'Cargo.toml':
    '[package]\nname = "app"\nversion = "1.0.0"\nedition = "2021"\n',
  'build.rs': 'fn main() { println!("cargo:rustc-env=BUILT=yes"); }',
  'src/lib.rs': `
    #[test]
    fn listens() {
        assert_eq!(env!("BUILT"), "yes");
        let server = std::net::TcpListener::bind("localhost:0").unwrap();
        std::net::TcpStream::connect(server.local_addr().unwrap()).unwrap();
    }`,
}

export const JAVA_PROJECT = {
  'Main.java': `
    import java.net.*;
    import java.util.concurrent.*;
    public class Main {
      public static void main(String[] arguments) throws Exception {
        var everyone = new CyclicBarrier(501);
        for (int n = 0; n < 500; n++) {
          new Thread(new FutureTask<>(() -> everyone.await())).start();
        }
        everyone.await();
        var server = new ServerSocket(0);
        new Socket("localhost", server.getLocalPort()).close();
        InetAddress.getLocalHost();
        java.nio.file.Files.createTempFile("app", null);
        System.exit(new ProcessBuilder("echo", "hello").inheritIO().start().waitFor());
      }
    }`,
}

export const C_PROJECT = {
  configure: `#!/bin/sh -e
    probe=$(mktemp -d)
    echo 'int main(void) { return 0; }' > "$probe/probe.c"
    cc $CFLAGS -o "$probe/probe" "$probe/probe.c" 2> /dev/null
    "$probe/probe"
    rm -rf "$probe"
    sed "s/@CFLAGS@/$CFLAGS/" Makefile.in > Makefile.new
    mv Makefile.new Makefile`,
  'Makefile.in': [
    'CFLAGS = @CFLAGS@',
    'check: app',
    '\t./app',
    '\t./app overflow 2>&1 | grep -o heap-buffer-overflow | head -1',
    '\t./app leak it 2>&1 | grep -o "detected memory leaks"',
    '',
  ].join('\n'),
  'app.c': `
    #include <stdlib.h>
    int main(int count, char **arguments) {
      char *volatile bytes = malloc(1);
      bytes[count == 2] = 0;
      if (count < 3) free(bytes);
      for (int n = 0; count == 3 && n < 9; n++) bytes = malloc(1);
    }`,
}

export const BROWSER_PROJECT = {
  'package.json': '{ "type": "module", "scripts": { "test": "node page.js" } }',
  'page.js': `
    import { spawn } from 'node:child_process'
    import { createServer } from 'node:http'
    const page = '<script>document.write(6 * 7 + " rendered")</script>'
    const server = createServer((_, reply) => reply.end('<body>' + page))
    server.listen(0, () => {
      const flags = ['--headless', '--no-sandbox', '--screenshot=page.png', '--dump-dom']
      const url = 'http://localhost:' + server.address().port
      spawn('chromium', [...flags, url], { stdio: 'inherit' }).on('exit', process.exit)
    })`,
}
