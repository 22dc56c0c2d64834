"use strict";
exports.id = 651;
exports.ids = [651];
exports.modules = {

/***/ 7651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serveHttp: () => (/* binding */ serveHttp)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/requestBody.js
var requestBody = __webpack_require__(5394);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/streamableHttp.js + 7 modules
var streamableHttp = __webpack_require__(47);
// EXTERNAL MODULE: ./.cache/compiled/mcp/tools.js + 2 modules
var tools = __webpack_require__(7841);
;// CONCATENATED MODULE: ./.cache/compiled/mcp/session.js



/** One MCP session over HTTP. It owns the sub-agents that were made in it. */
class Session {
    client;
    id = (0,external_node_crypto_.randomUUID)();
    transport = new streamableHttp/* StreamableHTTPServerTransport */.D({
        sessionIdGenerator: () => this.id,
    });
    subAgents = new Set();
    connections = 0;
    constructor(client) {
        this.client = client;
    }
    get isIdle() {
        return this.connections === 0;
    }
    /** Whether the client has sent `initialize`. */
    get hasBegun() {
        return this.transport.sessionId !== undefined;
    }
    async open(shell, invite, onClose) {
        const server = (0,tools/* createToolServer */.K)(this.client, shell, {
            invite: (subAgent) => {
                this.subAgents.add(subAgent);
                subAgent.onEnd(() => this.subAgents.delete(subAgent));
                return invite(subAgent);
            },
            release: (id) => this.transport.closeSSEStream(id),
        });
        this.transport.onclose = () => {
            this.revokeSubAgents();
            onClose();
        };
        await server.connect(this.transport);
    }
    async handle(request, response) {
        const connection = new AbortController();
        this.connections++;
        response.once('close', () => {
            this.connections--;
            if (response.writableEnded)
                return;
            // No stream can be resumed, so nobody is left to read the answer.
            connection.abort();
            // A client holds its listening stream for as long as it lives.
            if (request.method === 'GET')
                this.revokeSubAgents();
        });
        // `auth` is the one thing that the SDK carries from a request to its tool.
        const auth = {
            token: '',
            clientId: this.client.name,
            scopes: [],
            extra: { dropped: connection.signal },
        };
        await this.transport.handleRequest(Object.assign(request, { auth }), response);
    }
    close() {
        return this.transport.close();
    }
    revokeSubAgents() {
        for (const subAgent of this.subAgents)
            void subAgent.end();
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/mcp/tokens.js

const TOKEN_BYTES = 32;
function fingerprint(token) {
    return (0,external_node_crypto_.createHash)('sha256').update(token).digest();
}
/** Bearer tokens. Only their hashes are kept, and only while they are good. */
class Tokens {
    fingerprints = new Map();
    issue(client) {
        const token = (0,external_node_crypto_.randomBytes)(TOKEN_BYTES).toString('hex');
        this.fingerprints.set(client, fingerprint(token));
        client.onEnd(() => this.fingerprints.delete(client));
        return token;
    }
    /** Compares with every token, so the time taken tells nothing. */
    holderOf(token) {
        const given = fingerprint(token);
        const matches = [...this.fingerprints].filter(([, known]) => (0,external_node_crypto_.timingSafeEqual)(known, given));
        return matches[0]?.[0];
    }
}

;// CONCATENATED MODULE: ./.cache/compiled/mcp/http.js






const LOOPBACK = '127.0.0.1';
const ENDPOINT = '/mcp';
/** Many clients never end a session, so the least recent idle one makes way. */
const MOST_SESSIONS_OF_A_CLIENT = 64;
const SESSION_NOT_FOUND = JSON.stringify({
    jsonrpc: '2.0',
    id: null,
    error: { code: -32001, message: 'Session not found' },
});
/** A web page can make a browser reach loopback, under a name of its own. */
function isForeign(request) {
    const { localPort } = request.socket;
    const own = [`${LOOPBACK}:${localPort}`, `localhost:${localPort}`];
    const { host = '', origin } = request.headers;
    return (!own.includes(host.toLowerCase()) ||
        (origin !== undefined && !own.some((name) => origin === `http://${name}`)));
}
function bearerToken({ headers }) {
    return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
}
function refuse(response, status) {
    response.writeHead(status, { 'content-length': 0 }).end();
}
/** Refused midway, its sender would see a broken pipe and not the SDK's error. */
async function discardIfOversized(request) {
    const size = Number(request.headers['content-length']);
    if (size > requestBody/* DEFAULT_MAX_REQUEST_BODY_SIZE */.yd)
        await (0,promises_.finished)(request.resume());
}
/** Admits requests, and gives each to a session of the token's own client. */
class Endpoint {
    url;
    shell;
    tokens = new Tokens();
    /** Least recently used first. */
    sessions = new Map();
    constructor(url, shell) {
        this.url = url;
        this.shell = shell;
    }
    invite(client) {
        client.onEnd(() => {
            for (const session of this.sessionsOf(client))
                void session.close();
        });
        return { url: this.url, token: this.tokens.issue(client) };
    }
    async handle(request, response) {
        if (isForeign(request))
            return refuse(response, 403);
        const client = this.tokens.holderOf(bearerToken(request));
        if (!client)
            return refuse(response, 401);
        if (request.url?.split('?')[0] !== ENDPOINT)
            return refuse(response, 404);
        await discardIfOversized(request);
        const id = request.headers['mcp-session-id'];
        if (id === undefined)
            return this.begin(client, request, response);
        const session = this.sessions.get(String(id));
        if (session?.client !== client) {
            response.writeHead(404, { 'content-type': 'application/json' });
            response.end(SESSION_NOT_FOUND);
            return;
        }
        this.sessions.delete(session.id);
        this.sessions.set(session.id, session);
        await session.handle(request, response);
    }
    async begin(client, request, response) {
        const held = this.sessionsOf(client);
        if (held.length >= MOST_SESSIONS_OF_A_CLIENT) {
            const idle = held.find((session) => session.isIdle);
            if (!idle)
                return refuse(response, 429);
            void idle.close();
        }
        const session = new Session(client);
        this.sessions.set(session.id, session);
        await session.open(this.shell, (subAgent) => this.invite(subAgent), () => this.sessions.delete(session.id));
        await session.handle(request, response);
        if (!session.hasBegun)
            await session.close();
    }
    sessionsOf(client) {
        return [...this.sessions.values()].filter((each) => each.client === client);
    }
}
/** Prints the address and the tokens, then serves until `stopped` resolves. */
async function serveHttp(clients, shell, stopped) {
    // An agent thinks for long between calls, and must not race an idle timeout.
    const server = (0,external_node_http_.createServer)({ keepAliveTimeout: 0 }).listen(0, LOOPBACK);
    await (0,external_node_events_.once)(server, 'listening');
    const { port } = server.address();
    const url = `http://${LOOPBACK}:${port}${ENDPOINT}`;
    const endpoint = new Endpoint(url, shell);
    server.on('request', (request, response) => {
        endpoint.handle(request, response).catch(() => {
            if (response.headersSent)
                response.destroy();
            else
                refuse(response, 500);
        });
    });
    const tokens = clients.map((client) => [
        client.name,
        endpoint.invite(client).token,
    ]);
    const greeting = { url, clients: Object.fromEntries(tokens) };
    process.stdout.write(`${JSON.stringify(greeting)}\n`);
    await stopped;
    server.close();
    server.closeAllConnections();
}


/***/ })

};
;