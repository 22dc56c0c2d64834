"use strict";
exports.id = 633;
exports.ids = [633];
exports.modules = {

/***/ 9633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gateway: () => (/* binding */ Gateway)
});

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./.cache/compiled/core/errors.js
var errors = __webpack_require__(2577);
// EXTERNAL MODULE: ./.cache/compiled/core/hosts.js
var core_hosts = __webpack_require__(6931);
// EXTERNAL MODULE: ./.cache/compiled/sandbox/network/addresses.js
var network_addresses = __webpack_require__(1255);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/byte-reader.js
/** Why a connection is cut. `named` is the other host that it asked for. */
class Cut extends Error {
    named;
    constructor(reason, named) {
        super(reason);
        this.named = named;
    }
}
const LINE_FEED = 0x0a;
/** Reads a client's stream by lines and lengths, however it was split. */
class ByteReader {
    source;
    held = Buffer.alloc(0);
    constructor(source) {
        this.source = source;
    }
    /** What is at hand, up to `limit` bytes. Empty only at the end. */
    async some(limit = Infinity) {
        if (this.held.length === 0)
            await this.fill();
        const bytes = this.held.subarray(0, limit);
        this.held = this.held.subarray(bytes.length);
        return bytes;
    }
    /** The next `length` bytes, left unread. Fewer only at the end. */
    async peek(length) {
        while (this.held.length < length && (await this.fill()))
            ;
        return this.held.subarray(0, length);
    }
    async exactly(length) {
        const bytes = await this.peek(length);
        if (bytes.length < length)
            throw new Cut('it ended in mid-message');
        this.held = this.held.subarray(length);
        return bytes;
    }
    /** Like `some`, but it stops after a line feed. */
    async someOfLine() {
        await this.peek(1);
        return this.some(this.held.indexOf(LINE_FEED) + 1 || Infinity);
    }
    /** A whole line as Latin-1, with its ending. */
    async line(limit) {
        let line = '';
        while (!line.endsWith('\n')) {
            const part = await this.someOfLine();
            if (part.length === 0)
                throw new Cut('it ended in mid-message');
            line += part.toString('latin1');
            if (line.length > limit)
                throw new Cut('its HTTP headers are too long');
        }
        return line;
    }
    /** Streams the next `length` bytes, or as many as there are. */
    async *pass(length = Infinity) {
        for (let left = length; left > 0;) {
            const bytes = await this.some(left);
            if (bytes.length === 0)
                return;
            left -= bytes.length;
            yield bytes;
        }
    }
    async fill() {
        const { done, value } = await this.source.next();
        if (done)
            return false;
        this.held = this.held.length > 0 ? Buffer.concat([this.held, value]) : value;
        return true;
    }
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/connection.js

/** Ends a connection with a reset, as a host or a network in trouble would. */
function connection_reset(socket) {
    // Node can reset neither a TLS socket nor one that has begun to close.
    if (socket.writableEnded || 'encrypted' in socket)
        socket.destroy();
    else if (!socket.destroyed)
        socket.resetAndDestroy();
}
/**
 * One client of the step, joined to its server outside. Data, back-pressure,
 * half-closes and resets all cross it in both directions.
 */
class Connection {
    client;
    /** Settles once nothing more will pass from the client to the server. */
    delivered;
    closed;
    dialling = new AbortController();
    markDelivered = () => { };
    server;
    constructor(client) {
        this.client = client;
        this.delivered = new Promise((done) => (this.markDelivered = done));
        this.closed = Promise.all([
            this.delivered,
            new Promise((done) => client.on('close', done)),
        ]).then(() => { });
        client.on('error', () => this.abort());
    }
    /**
     * Runs until the client's last byte is out, and rejects if `open` or
     * `outgoing` fails. `outgoing` is read at once, as `open` may wait on it.
     */
    async join(open, outgoing) {
        const source = outgoing
            ? external_node_stream_.Readable.from(outgoing, { objectMode: false })
            : this.client;
        const failed = new Promise((_, fail) => source.on('error', fail));
        source.read(0);
        try {
            const joined = open(this.dialling.signal).then((server) => {
                this.attach(source, server);
                return this.delivered;
            });
            await Promise.race([joined, failed]);
        }
        catch (error) {
            this.abort();
            throw error;
        }
    }
    abort() {
        connection_reset(this.client);
        if (this.server)
            connection_reset(this.server);
        else
            this.dialling.abort();
        this.markDelivered();
    }
    attach(source, server) {
        this.server = server;
        server.on('error', () => this.abort());
        server.on('finish', this.markDelivered);
        server.pipe(this.client);
        source.pipe(server);
    }
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/dial.js


/**
 * Connects to the first of these addresses that answers. No name is looked up
 * here, so the address that was checked is the one that is dialled.
 */
async function dial(addresses, port, signal) {
    const choices = addresses.map((address) => ({
        address,
        family: (0,external_node_net_.isIP)(address),
    }));
    const socket = (0,external_node_net_.connect)({
        host: 'checked.invalid',
        lookup: (_name, _options, found) => process.nextTick(found, null, choices),
        autoSelectFamily: true,
        // The default of 250 ms gives up on hosts that are merely far away.
        autoSelectFamilyAttemptTimeout: 2000,
        port,
        signal,
        allowHalfOpen: true,
        noDelay: true,
    });
    await (0,external_node_events_.once)(socket, 'connect');
    return socket;
}

// EXTERNAL MODULE: ./.cache/compiled/sandbox/network/journal.js
var journal = __webpack_require__(3904);
// EXTERNAL MODULE: external "node:dns/promises"
var external_node_dns_promises_ = __webpack_require__(1553);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/lookups.js




const FRESH_MILLISECONDS = 10_000;
// The system's look-ups cannot be cancelled, and queue for two threads.
const MAX_PENDING = 256;
/** Behind a proxy, the runner's own resolver may never answer. */
const PROXIED_MILLISECONDS = 1000;
/** The runner's own answers for granted names. A burst shares one look-up. */
class Lookups {
    answers = new Map();
    leftToProxy = new Set();
    pending = 0;
    find(name) {
        const known = this.answers.get(name);
        if (known)
            return known;
        if (this.pending >= MAX_PENDING)
            return Promise.resolve('try-again');
        this.pending++;
        const answer = lookUp(name).then((result) => {
            this.pending--;
            // A client that waits for a name to appear must see it at once.
            const life = Array.isArray(result) ? FRESH_MILLISECONDS : 0;
            setTimeout(() => this.answers.delete(name), life).unref();
            return result;
        });
        this.answers.set(name, answer);
        return answer;
    }
    /** An empty list leaves a name that the runner cannot resolve to its proxy. */
    async findBehindProxy(name) {
        if (this.leftToProxy.has(name))
            return [];
        const found = await Promise.race([
            this.find(name),
            (0,promises_.setTimeout)(PROXIED_MILLISECONDS, 'try-again', { ref: false }),
        ]);
        if (found !== 'no-such-name' && found !== 'try-again')
            return found;
        this.leftToProxy.add(name);
        return [];
    }
}
async function lookUp(name) {
    try {
        const found = await (0,external_node_dns_promises_.lookup)(name, { all: true });
        const addresses = found.map(({ address }) => address);
        return addresses.some(network_addresses/* isOutOfBounds */.lD) ? 'out-of-bounds' : addresses;
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === 'ENOTFOUND' ? 'no-such-name' : 'try-again';
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/proxy-settings.js




function setting(env, name) {
    return env[name] || env[name.toUpperCase()] || undefined;
}
/** The runner's proxy for this destination; undefined to go directly. */
function proxyFor(scheme, destination, env) {
    const variable = [`${scheme}_proxy`, 'all_proxy'].find((name) => setting(env, name));
    if (!variable || isExempt(destination, env))
        return undefined;
    const value = setting(env, variable) ?? '';
    const url = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(url) && URL.canParse(url))
        return new URL(url);
    // The value is left out, since it may hold a password.
    throw new errors/* UserError */.yo(`The runner's ${variable} is not the URL of an HTTP or HTTPS proxy.`, 'Mend it, or list the host in no_proxy.');
}
/** Whether any connection to this name might go through a proxy. */
function mayUseProxy(name, env) {
    const variables = ['http_proxy', 'https_proxy', 'all_proxy'];
    return (variables.some((variable) => setting(env, variable)) &&
        !isExempt({ name, port: 0 }, env));
}
function isExempt({ name, port }, env) {
    const entries = setting(env, 'no_proxy')?.split(/[\s,]+/) ?? [];
    return entries.some((entry) => {
        if (entry === '*')
            return true;
        const [, base = '', bits] = /^(.+)\/(\d\d?)$/.exec(entry) ?? [];
        if ((0,external_node_net_.isIP)(base) === 4 && Number(bits) <= 32) {
            return (0,external_node_net_.isIP)(name) === 4 && (0,network_addresses/* inRanges */.mA)(name, [entry]);
        }
        const exempt = (0,core_hosts/* splitHost */.Ve)(entry.replace(/^\*?\./, ''));
        return ((exempt.port ?? port) === port && `.${name}`.endsWith(`.${exempt.name}`));
    });
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/http-request.js


const MAX_HEAD_BYTES = 128 * 1024;
const REQUEST_LINE = /^([!-~]+) ([!-~\x80-\xff]+) (HTTP\/1\.[01])\r?\n$/;
const FIELD = /^[\w!#$%&'*+.^`|~-]+:[^\0\r\n]*$/;
const CHUNK_LINE = /^([0-9a-f]{1,12})[ \t]*(;[^\r\n]*)?\r\n$/i;
const ABSOLUTE_TARGET = /^https?:\/\/([^/?]*)(.*)$/i;
// A server might read such a request otherwise, and find a second one in it.
const MALFORMED = 'its HTTP request is malformed';
/** Reads the rest of a request's head, given its first line. */
async function readHead(firstLine, reader) {
    const [, method, target, version] = REQUEST_LINE.exec(firstLine) ?? [];
    if (!method || !target || !version)
        throw new Cut(MALFORMED);
    return { method, target, version, fields: await readFields(reader) };
}
async function readFields(reader) {
    const fields = [];
    for (let room = MAX_HEAD_BYTES;;) {
        const line = await reader.line(room);
        room -= line.length;
        const field = line.replace(/\r?\n$/, '');
        if (field === '')
            return fields;
        if (!FIELD.test(field))
            throw new Cut(MALFORMED);
        fields.push(field);
    }
}
function writeLines(lines) {
    return Buffer.from([...lines, '', ''].join('\r\n'), 'latin1');
}
function writeHead(head) {
    const { method, target, version, fields } = head;
    return writeLines([`${method} ${target} ${version}`, ...fields]);
}
function valuesOf(head, name) {
    return head.fields
        .filter((field) => field.toLowerCase().startsWith(`${name}:`))
        .map((field) => field.slice(name.length + 1).trim());
}
/** The target without its scheme and host, if it has them. */
function pathOf({ target }) {
    return ABSOLUTE_TARGET.exec(target)?.[2] ?? target;
}
/** Every host that a request names, in its target and its `Host` fields. */
function namedHosts(head) {
    if (head.method.toUpperCase() === 'CONNECT') {
        throw new Cut('it asked for a tunnel', (0,core_hosts/* splitHost */.Ve)(head.target).name);
    }
    const authority = ABSOLUTE_TARGET.exec(head.target)?.[1];
    if (authority === undefined && !/^(\/|\*$)/.test(head.target)) {
        throw new Cut(MALFORMED);
    }
    const hosts = valuesOf(head, 'host');
    return authority === undefined ? hosts : [authority, ...hosts];
}
/** The length of a request's body, if it is stated in one way only. */
function framingOf(head) {
    const codings = valuesOf(head, 'transfer-encoding').join();
    const lengths = valuesOf(head, 'content-length');
    if (codings === '' && /^\d{0,15}$/.test(lengths.join())) {
        return Number(lengths.join());
    }
    const isChunked = /^chunked$/i.test(codings) && head.version === 'HTTP/1.1';
    if (isChunked && lengths.length === 0)
        return 'chunked';
    throw new Cut(MALFORMED);
}
async function* passChunks(reader) {
    for (;;) {
        const line = await reader.line(MAX_HEAD_BYTES);
        const size = parseInt(CHUNK_LINE.exec(line)?.[1] ?? '', 16);
        if (Number.isNaN(size))
            throw new Cut(MALFORMED);
        if (size === 0)
            return yield writeLines(['0', ...(await readFields(reader))]);
        yield Buffer.from(line, 'latin1');
        yield* reader.pass(size);
        const ending = await reader.exactly(2);
        if (ending.toString('latin1') !== '\r\n')
            throw new Cut(MALFORMED);
        yield ending;
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/proxy.js




const MAX_REPLY_BYTES = 16 * 1024;
/** The proxy was reached, and said no. */
class ProxyRefusal extends Error {
}
async function connectToProxy(proxy, signal) {
    const host = proxy.hostname.replace(/^\[|\]$/g, '');
    const isSecure = proxy.protocol === 'https:';
    const port = Number(proxy.port || (isSecure ? 443 : 80));
    const options = { host, port, signal, allowHalfOpen: true, noDelay: true };
    const servername = (0,external_node_net_.isIP)(host) ? undefined : host;
    const socket = isSecure
        ? (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 1692, 19))).connect({ ...options, servername })
        : (0,external_node_net_.connect)(options);
    await (0,external_node_events_.once)(socket, isSecure ? 'secureConnect' : 'connect');
    return socket;
}
function authorization({ username, password }) {
    if (username === '' && password === '')
        return [];
    const login = Buffer.from(`${(0,external_node_querystring_.unescape)(username)}:${(0,external_node_querystring_.unescape)(password)}`);
    return [`Proxy-Authorization: Basic ${login.toString('base64')}`];
}
/** A request as a proxy takes it. Proxies seldom tunnel to port 80. */
function throughProxy(head, { name, port }, proxy) {
    const authority = port === 80 ? name : `${name}:${port}`;
    return {
        ...head,
        target: `http://${authority}/${pathOf(head).replace(/^[/*]/, '')}`,
        fields: [...head.fields, ...authorization(proxy)],
    };
}
async function openTunnel(proxy, { name, port }, signal) {
    const socket = await connectToProxy(proxy, signal);
    const target = `${name}:${port}`;
    const fields = [`Host: ${target}`, ...authorization(proxy)];
    socket.write(writeHead({ method: 'CONNECT', target, version: 'HTTP/1.1', fields }));
    const status = /^HTTP\/1\.[01] (\d{3})/.exec(await readReply(socket))?.[1];
    if (status?.startsWith('2'))
        return socket;
    socket.destroy();
    throw new ProxyRefusal(`The runner's proxy refused ${target} (${status ?? 'no HTTP status'}).`);
}
/** Leaves what follows the reply, such as the host's greeting, unread. */
async function readReply(socket) {
    let reply = '';
    for await (const chunk of socket.iterator({ destroyOnReturn: false })) {
        reply += chunk.toString('latin1');
        const end = reply.indexOf('\r\n\r\n');
        if (end >= 0) {
            socket.unshift(Buffer.from(reply.slice(end + 4), 'latin1'));
            return reply;
        }
        if (reply.length > MAX_REPLY_BYTES)
            break;
    }
    return '';
}

// EXTERNAL MODULE: ./node_modules/dns-packet/index.js
var dns_packet = __webpack_require__(4894);
;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/resolver.js

const RESPONSE_CODES = { found: 0, 'try-again': 2, 'no-such-name': 3 };
const TTL_SECONDS = 60;
/**
 * The reply to one DNS datagram; undefined if it is no query. The datagram
 * itself is never passed on.
 */
async function answerQuery(datagram, directory) {
    const query = decode(datagram);
    const [question, ...others] = query?.questions ?? [];
    if (query?.type !== 'query' || !question || others.length > 0)
        return;
    const [code, ...answers] = await resultOf(question, directory);
    return dns_packet.encode({
        type: 'response',
        id: query.id,
        flags: ((query.flags ?? 0) & dns_packet.RECURSION_DESIRED) |
            dns_packet.RECURSION_AVAILABLE |
            RESPONSE_CODES[code],
        questions: [question],
        answers,
    });
}
function decode(datagram) {
    try {
        return dns_packet.decode(datagram);
    }
    catch {
        return undefined;
    }
}
async function resultOf({ name: asked, type }, directory) {
    const name = asked.toLowerCase();
    const found = (data) => type === 'A'
        ? ['found', { type, name: asked, ttl: TTL_SECONDS, data }]
        : ['found'];
    if (/(^|\.)localhost$/.test(name))
        return found('127.0.0.1');
    if (type !== 'A' && type !== 'AAAA') {
        return [directory.knows(name) ? 'found' : 'no-such-name'];
    }
    const resolution = await directory.resolve(name);
    return typeof resolution === 'string'
        ? [resolution]
        : found(resolution.address);
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/route.js




/** A client that is silent for this long is waiting for the host to speak. */
const SILENCE_MILLISECONDS = 300;
/**
 * The way to a granted host: the one that its client would take outside.
 * `addresses` is empty when only the proxy can resolve the name.
 */
function routeTo(destination, addresses, env) {
    async function direct(signal) {
        const found = await addresses;
        if (found.length === 0)
            throw new Error('The name has no address.');
        return dial(found, destination.port, signal);
    }
    if (!mayUseProxy(destination.name, env)) {
        return { onProtocol: () => undefined, open: direct };
    }
    // The first word on the protocol stands, since it picks the proxy.
    let protocol;
    let wake;
    const told = new Promise((done) => (wake = done));
    return {
        onProtocol(spoken) {
            protocol ??= spoken;
            wake();
            const proxy = protocol === 'http' && proxyFor('http', destination, env);
            if (!proxy)
                return undefined;
            return (head) => throughProxy(head, destination, proxy);
        },
        async open(signal) {
            // Browsers open connections to port 80 well before they need them.
            const patience = destination.port === 80 ? 60_000 : SILENCE_MILLISECONDS;
            const silence = (0,promises_.setTimeout)(patience, undefined, { ref: false, signal });
            await Promise.all([addresses, Promise.race([told, silence])]);
            protocol ??= 'other';
            const scheme = protocol === 'http' ? 'http' : 'https';
            const proxy = proxyFor(scheme, destination, env);
            if (!proxy)
                return direct(signal);
            if (protocol === 'http')
                return connectToProxy(proxy, signal);
            try {
                return await openTunnel(proxy, destination, signal);
            }
            catch (error) {
                // Outside, ssh or psql would not have asked the proxy at all.
                const isWeb = protocol === 'tls' || destination.port === 443;
                if (isWeb || !(error instanceof ProxyRefusal))
                    throw error;
                return direct(signal).catch(() => Promise.reject(error));
            }
        },
    };
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/client-hello.js

const RECORD_HEADER = 5;
const MESSAGE_HEADER = 4;
const HANDSHAKE = 22;
const CLIENT_HELLO = 1;
const SERVER_NAME = 0;
const MAX_HELLO_BYTES = 64 * 1024;
const client_hello_MALFORMED = 'its TLS greeting is malformed';
/**
 * Whether a TLS record comes next. Records of any type and version count, as
 * servers skip an early alert and overlook the version.
 */
async function startsWithTls(reader) {
    const [type = 0] = await reader.peek(1);
    if (type < 20 || type > 23)
        return false;
    const [, major = 0] = await reader.peek(2);
    return major >= 3 && major < 16;
}
/** Reads the records that hold a ClientHello, and the hosts that it names. */
async function readClientHello(reader) {
    const records = [];
    let size = 0;
    let message = Buffer.alloc(0);
    while (!isWhole(message)) {
        const header = await reader.exactly(RECORD_HEADER);
        const length = header.readUInt16BE(3);
        size += RECORD_HEADER + length;
        if (header[0] !== HANDSHAKE || size > MAX_HELLO_BYTES) {
            throw new Cut(client_hello_MALFORMED);
        }
        const fragment = await reader.exactly(length);
        records.push(header, fragment);
        message = Buffer.concat([message, fragment]);
    }
    return { records: Buffer.concat(records), names: serverNames(message) };
}
function isWhole(message) {
    return (message.length >= MESSAGE_HEADER &&
        message.length >= MESSAGE_HEADER + message.readUIntBE(1, 3));
}
function serverNames(message) {
    const outer = new Fields(message);
    if (outer.number(1) !== CLIENT_HELLO)
        throw new Cut(client_hello_MALFORMED);
    const hello = outer.vector(3);
    hello.take(2 + 32); // version and random
    hello.vector(1); // session
    hello.vector(2); // cipher suites
    hello.vector(1); // compression methods
    if (hello.isEmpty())
        return [];
    const names = [];
    for (const extensions = hello.vector(2); !extensions.isEmpty();) {
        const type = extensions.number(2);
        const extension = extensions.vector(2);
        if (type !== SERVER_NAME)
            continue;
        for (const list = extension.vector(2); !list.isEmpty();) {
            list.take(1); // the kind of name
            names.push(list.take(list.number(2)).toString('latin1'));
        }
    }
    return names;
}
/** TLS's wire format: big-endian numbers, and vectors led by their length. */
class Fields {
    rest;
    constructor(rest) {
        this.rest = rest;
    }
    isEmpty() {
        return this.rest.length === 0;
    }
    take(length) {
        if (length > this.rest.length)
            throw new Cut(client_hello_MALFORMED);
        const taken = this.rest.subarray(0, length);
        this.rest = this.rest.subarray(length);
        return taken;
    }
    number(width) {
        return this.take(width).readUIntBE(0, width);
    }
    vector(lengthWidth) {
        return new Fields(this.take(this.number(lengthWidth)));
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/screen.js





const HTTP_2 = 'PRI * HTTP/2.0\r\n';
// Far looser than the standard: all that some server takes for a request.
const HTTP_LIKE = /^\s*[\w!#$%&'*+.^`|~-]+\s((.*\s)?HTTP\/\d|\s*https?:\/\/\S*\s*$)/is;
const TEXT_START = /^[\t-\r -~]/;
/**
 * What a client sends to one granted host, less anything meant for another.
 * Hosts share addresses, so the address alone does not say who will answer.
 * It throws `Cut` before the offending message is complete.
 */
async function* screen(source, destination, onProtocol) {
    const reader = new ByteReader(source);
    if (await startsWithTls(reader)) {
        const { records, names } = await readClientHello(reader);
        checkServerNames(names, destination);
        onProtocol('tls');
        yield records;
    }
    else {
        yield* screenPlainText(reader, destination, onProtocol);
    }
    yield* reader.pass();
}
function checkServerNames(names, destination) {
    const { name, port } = destination;
    // Database clients often send no name, and none can be sent for an address.
    if (names.length === 0 && core_hosts/* WEB_PORTS */.qz.includes(port) && !(0,external_node_net_.isIPv4)(name)) {
        throw new Cut('its TLS greeting names no host');
    }
    checkHosts(names, destination);
}
function checkHosts(hosts, destination) {
    for (const host of hosts) {
        const { name } = (0,core_hosts/* splitHost */.Ve)(host);
        if (name !== destination.name)
            throw new Cut('it named another host', name);
    }
}
/** Follows HTTP requests for as long as the client sends them. */
async function* screenPlainText(reader, destination, onProtocol) {
    let mayLeaveHttp = true;
    for (;;) {
        const { line, sent } = mayLeaveHttp
            ? yield* watchLine(reader, () => onProtocol('other'))
            : { line: await nextRequestLine(reader), sent: 0 };
        if (line === undefined)
            return;
        if (line === HTTP_2 && !core_hosts/* WEB_PORTS */.qz.includes(destination.port)) {
            // Plain gRPC. Its headers are compressed, so only a named port gets it.
            onProtocol('other');
            return yield Buffer.from(line.slice(sent), 'latin1');
        }
        const head = withoutHttp2Offer(await readHead(line, reader));
        checkHosts(namedHosts(head), destination);
        const framing = framingOf(head);
        const rewrite = onProtocol('http');
        if (rewrite && sent > 0)
            throw new Cut('a part of its request left too soon');
        yield writeHead(rewrite?.(head) ?? head).subarray(sent);
        yield* framing === 'chunked' ? passChunks(reader) : reader.pass(framing);
        mayLeaveHttp = valuesOf(head, 'upgrade').length > 0;
    }
}
async function nextRequestLine(reader) {
    while ((await reader.peek(1)).length > 0) {
        const line = await reader.line(MAX_HEAD_BYTES);
        if (line.trim() !== '')
            return line;
    }
    return undefined;
}
/**
 * Reads a first line that may be HTTP or not, and returns it if it is. Its
 * parts go out as they come, since another protocol may wait for an answer
 * without ever ending a line; `sent` counts them. Only its end is held back.
 */
async function* watchLine(reader, beforeSending) {
    let line = '';
    for (;;) {
        const part = await reader.someOfLine();
        const sent = line.length;
        if (part.length === 0)
            return { sent };
        line += part.toString('latin1');
        const isWhole = line.endsWith('\n');
        const isText = TEXT_START.test(line);
        if (line.length > MAX_HEAD_BYTES && /^\s|^[\w-]{1,32}\s/.test(line)) {
            throw new Cut('its HTTP headers are too long');
        }
        if (isWhole && HTTP_LIKE.test(line))
            return { line, sent };
        beforeSending();
        yield part;
        // Servers skip empty lines before a request.
        if (isWhole && line.trim() === '')
            line = '';
        else if (isWhole || !isText || line.length > MAX_HEAD_BYTES)
            return { sent };
    }
}
/** The offer is optional, and what follows its acceptance cannot be read. */
function withoutHttp2Offer(head) {
    const fields = head.fields.filter((field) => !/^upgrade:.*h2c/i.test(field));
    return { ...head, fields };
}

;// CONCATENATED MODULE: ./.cache/compiled/sandbox/network/gateway.js
















const MAX_NAMES = 4096;
const MAX_CONNECTIONS = 2048;
/** How long the last bytes of a dead step may take to leave. */
const DRAIN_MILLISECONDS = 2000;
const LOCALHOST = ['127.0.0.1', '::1'];
/** A step's only way out: it holds names and connections to the step's grants. */
class Gateway {
    access;
    env;
    journal = new journal/* Journal */.CQ((0,external_node_os_.hostname)());
    lookups = new Lookups();
    addressOfName = new Map();
    nameAtAddress = new Map();
    connections = new Set();
    constructor(access, env) {
        this.access = access;
        this.env = env;
        for (const { name } of access.hosts.map(core_hosts/* splitHost */.Ve)) {
            if ((0,external_node_net_.isIPv4)(name))
                this.nameAtAddress.set(name, name);
        }
    }
    answer(query) {
        return answerQuery(query, this);
    }
    knows(name) {
        return ((0,journal/* isHostName */.uy)(name) &&
            (this.access.hosts.some((host) => (0,core_hosts/* nameMatches */.F5)((0,core_hosts/* splitHost */.Ve)(host).name, name)) ||
                this.access.admits?.(name) === true));
    }
    async resolve(name) {
        if (!this.knows(name)) {
            this.journal.refuse(name);
            return 'no-such-name';
        }
        const address = this.standInFor(name);
        if (address === undefined)
            return 'try-again';
        const found = await this.lookUp(name);
        if (found === 'out-of-bounds')
            return 'no-such-name';
        return typeof found === 'string' ? found : { address };
    }
    accept(client) {
        const { localAddress: address = '', localPort: port = 0 } = client;
        if (client.destroyed)
            return;
        if (this.connections.size >= MAX_CONNECTIONS) {
            this.journal.warn(`Connections were reset, as ${MAX_CONNECTIONS} were open already.`);
            return connection_reset(client);
        }
        if (LOCALHOST.includes(address) && this.access.ports.includes(port)) {
            return this.relayToService(client, address, port);
        }
        const name = this.nameAtAddress.get(address);
        if (name === undefined)
            return connection_reset(client);
        if (this.grants({ name, port }))
            return this.relay(client, { name, port });
        this.journal.refuse(name, port);
        connection_reset(client);
    }
    async close() {
        const connections = [...this.connections];
        const waiting = new AbortController();
        await Promise.race([
            Promise.all(connections.map(({ delivered }) => delivered)),
            (0,promises_.setTimeout)(DRAIN_MILLISECONDS, undefined, { signal: waiting.signal }),
        ]);
        waiting.abort();
        for (const connection of connections)
            connection.abort();
        return this.journal.outcome();
    }
    grants({ name, port }) {
        return ((0,core_hosts/* hostsCover */.tF)(this.access.hosts, `${name}:${port}`) ||
            ((0,journal/* isHostName */.uy)(name) && this.access.admits?.((0,journal/* hostLabel */.vy)(name, port)) === true));
    }
    standInFor(name) {
        const known = this.addressOfName.get(name);
        if (known)
            return known;
        if (this.addressOfName.size >= MAX_NAMES) {
            this.journal.warn(`A step may look up ${MAX_NAMES} names at most.`);
            return undefined;
        }
        const address = (0,network_addresses/* standInAddress */.ek)(this.addressOfName.size);
        this.addressOfName.set(name, address);
        this.nameAtAddress.set(address, name);
        return address;
    }
    async lookUp(name) {
        const found = await (mayUseProxy(name, this.env)
            ? this.lookups.findBehindProxy(name)
            : this.lookups.find(name));
        if (found !== 'out-of-bounds')
            return found;
        this.journal.refuse(name);
        this.journal.warn(`${name} was refused: it resolves to a loopback, link-local or metadata address. For a service on the runner's localhost, use the policy's \`ports\`.`);
        return found;
    }
    track(client) {
        const connection = new Connection(client);
        this.connections.add(connection);
        void connection.closed.then(() => this.connections.delete(connection));
        return connection;
    }
    relayToService(client, address, port) {
        // The client is connected already, so it cannot try the other family itself.
        const addresses = [...new Set([address, ...LOCALHOST])];
        this.track(client)
            .join(async (signal) => {
            const server = await dial(addresses, port, signal);
            this.journal.reach('localhost', port);
            return server;
        })
            .catch((error) => this.explain(error, { name: 'localhost', port }));
    }
    relay(client, destination) {
        const { name, port } = destination;
        const addresses = this.lookUp(name).then((found) => {
            if (typeof found !== 'string')
                return found;
            throw new Error(`${name} has no address that may be dialled.`);
        });
        const route = routeTo(destination, addresses, this.env);
        const sent = client.iterator({ destroyOnReturn: false });
        this.track(client)
            .join(async (signal) => {
            const server = await route.open(signal);
            this.journal.reach(name, port);
            return server;
        }, screen(sent, destination, route.onProtocol))
            .catch((error) => this.explain(error, destination));
    }
    /** The client saw only a reset, so the log says what lay behind it. */
    explain(error, { name, port }) {
        const host = (0,journal/* hostLabel */.vy)(name, port);
        if (error instanceof Cut) {
            const { named } = error;
            if (named && !this.grants({ name: named, port })) {
                this.journal.refuse(named, port);
            }
            this.journal.warn(`A connection to ${host} was cut: ${error.message}.`);
        }
        else if (error instanceof errors/* UserError */.yo || error instanceof ProxyRefusal) {
            this.journal.warn(error.message);
        }
        else if (/^E(CONNREFUSED|TIMEDOUT|\w+UNREACH)$/.test(`${(0,errors/* codeOf */.$N)(error)}`)) {
            this.journal.warn(`${host} could not be reached (${(0,errors/* codeOf */.$N)(error)}).`);
        }
    }
}


/***/ }),

/***/ 3904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   uy: () => (/* binding */ isHostName),
/* harmony export */   vy: () => (/* binding */ hostLabel)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6931);


// Each refused host may become a comment on the pull request.
const MAX_REFUSED = 10;
const MAX_REACHED = 100;
const MAX_WARNINGS = 10;
const LABEL = /^[a-z0-9]([a-z0-9_-]{0,61}[a-z0-9])?$/;
/** Only such a name is ever looked up or logged, since the step chooses it. */
function isHostName(name) {
    const labels = name.split('.');
    return (name.length <= 253 &&
        labels.every((label) => LABEL.test(label)) &&
        // The C library would read such a name as an address.
        !/^(\d+|0x[0-9a-f]*)$/.test(labels.at(-1) ?? ''));
}
function hostLabel(name, port) {
    return port === undefined || _core_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .WEB_PORTS */ .qz.includes(port)
        ? name
        : `${name}:${port}`;
}
/** What a step did on the network, in bounded space. */
class Journal {
    machine;
    reached = new Set();
    refused = new Set();
    warnings = new Set();
    hasOverflowed = false;
    /** `machine` is this machine's host name. */
    constructor(machine) {
        this.machine = machine;
    }
    reach(name, port) {
        if (this.reached.size < MAX_REACHED)
            this.reached.add(hostLabel(name, port));
    }
    refuse(name, port) {
        const host = hostLabel(name, port);
        if (this.refused.has(host) || this.isNoise(name))
            return;
        if (this.refused.size < MAX_REFUSED)
            this.refused.add(host);
        else
            this.hasOverflowed = true;
    }
    warn(sentence) {
        if (this.warnings.size < MAX_WARNINGS)
            this.warnings.add(sentence);
    }
    outcome() {
        const overflow = `More hosts were refused than the ${MAX_REFUSED} that are listed.`;
        return {
            reached: [...this.reached],
            refused: [...this.refused],
            warnings: [...this.warnings, ...(this.hasOverflowed ? [overflow] : [])],
        };
    }
    isNoise(name) {
        if (!isHostName(name))
            return !(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(name);
        const machine = this.machine.toLowerCase();
        const [shortName, ...domain] = machine.split('.');
        if (name === machine || name === shortName)
            return true;
        if (name === 'wpad' || name.endsWith('.arpa'))
            return true;
        // Some resolvers try a refused name again under the machine's own domain.
        return [...this.refused].some((refused) => name === [refused, ...domain].join('.') && domain.length > 0);
    }
}


/***/ })

};
;