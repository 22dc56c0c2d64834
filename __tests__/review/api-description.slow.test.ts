import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { callEverything } from '../support/github/every-call.js'
import { graphql as standIn, rootOf } from '../support/github/graphql.js'
import { ROUTES } from '../support/github/routes.js'
import { GRAPHQL } from '../support/github/stand-in.js'
import { describeIf } from '../support/product.js'

/** The path of generated/api.github.com.json in the package @octokit/openapi. */
const PATH = process.env.STEPFENCE_TEST_OPENAPI
/** The folder of the package @octokit/graphql-schema. */
const SCHEMA = process.env.STEPFENCE_TEST_GRAPHQL

describeIf(PATH, 'STEPFENCE_TEST_OPENAPI', "GitHub's API description", () => {
  const ajv = new Ajv({ strict: false, validateFormats: false })
  let description
  let requests

  beforeAll(async () => {
    description = JSON.parse(readFileSync(PATH, 'utf8'))
    requests = (await callEverything()).requests
  })

  const resolved = (node) =>
    node.$ref
      ?.split('/')
      .slice(1)
      .reduce((it, key) => it[key], description) ?? node

  /**
   * The schema with no field allowed beyond those it names. The stand-in sends
   * only what the client reads, so a reply need not have every required field.
   */
  function closed(node, isReply) {
    const { type, nullable, required, properties, items, ...rest } =
      resolved(node)
    const close = (it) => closed(it, isReply)
    const choices = rest.oneOf ?? rest.anyOf
    if (choices) return { anyOf: choices.map(close) }
    return {
      ...(type && { type, nullable }),
      ...(rest.enum && {
        enum: nullable ? [...new Set([...rest.enum, null])] : rest.enum,
      }),
      ...(items && { items: close(items) }),
      ...(properties && {
        properties: Object.fromEntries(
          Object.entries(properties).map(([name, it]) => [name, close(it)]),
        ),
        additionalProperties: false,
        required: isReply ? [] : (required ?? []),
      }),
    }
  }

  function errorsOf(holder, value, isReply) {
    const { schema } = resolved(holder).content['application/json']
    return ajv.validate(closed(schema, isReply), value) ? null : ajv.errors
  }

  function operationOf(route) {
    const [method, path] = route.split(' ')
    return description.paths[path][method.toLowerCase()]
  }

  test.each(Object.keys(ROUTES))('agrees with %s', (route) => {
    const {
      parameters = [],
      requestBody,
      responses,
      deprecated,
    } = operationOf(route)
    const inQuery = parameters.map(resolved).filter((it) => it.in === 'query')
    const exchanges = requests.filter((request) => request.route === route)
    expect([exchanges.length > 0, deprecated]).toEqual([true, undefined])
    for (const { query, body, status, reply } of exchanges) {
      expect(inQuery.map(({ name }) => name)).toEqual(
        expect.arrayContaining(Object.keys(query)),
      )
      if (body) expect(errorsOf(requestBody, body, false)).toBeNull()
      expect(responses).toHaveProperty(String(status))
      if (reply) expect(errorsOf(responses[status], reply, true)).toBeNull()
    }
  })

  test('would refuse a wrong request or reply', () => {
    const { requestBody, responses } = operationOf(
      'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews',
    )
    expect(errorsOf(requestBody, { event: 'ASK' }, false)).not.toBeNull()
    expect(
      errorsOf(requestBody, { comments: [{ body: '' }] }, false),
    ).not.toBeNull()
    expect(errorsOf(responses[200], { number: 1 }, true)).not.toBeNull()
  })
})

describeIf(SCHEMA, 'STEPFENCE_TEST_GRAPHQL', "GitHub's GraphQL schema", () => {
  let graphql
  let schema
  let exchanges
  let github

  beforeAll(async () => {
    const require = createRequire(join(SCHEMA, 'index.js'))
    graphql = require('graphql')
    schema = graphql.buildClientSchema(require('./schema.json'))
    github = (await callEverything()).github
    exchanges = github.requests.filter(({ route }) => route === GRAPHQL)
  })

  test("takes each query, and gives the stand-in's reply", async () => {
    expect(exchanges.length).toBeGreaterThan(3)
    for (const { body } of exchanges) {
      const operations = graphql
        .parse(body.query)
        .definitions.flatMap(({ operation }) => operation ?? [])
      expect(operations).toEqual(['query'])
      const { data, errors = [] } = await graphql.graphql({
        schema,
        source: body.query,
        variableValues: body.variables,
        rootValue: rootOf(github),
      })
      const reply = standIn(github, body)
      expect(data).toEqual(reply.data)
      expect(errors.map(({ message, path }) => ({ message, path }))).toEqual(
        (reply.errors ?? []).map(({ message, path }) => ({ message, path })),
      )
    }
  })

  test('would refuse a wrong query', () => {
    const wrong = exchanges[0].body.query.replace(' text ', ' content ')
    expect(graphql.validate(schema, graphql.parse(wrong))).toHaveLength(1)
  })
})
