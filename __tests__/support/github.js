// GitHub on loopback: the artifact service with its blob store, and the REST routes for artifacts, runs, reviews and PR comments.
// `fault(req, res)` returning true takes a request over.
import http from 'node:http'

function paged(url, rows, wrap = (some) => some) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const page = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', page + 1)
  const link = page * size < rows.length ? { link: `<${next}>; rel="next"` } : {}
  return [200, wrap(rows.slice((page - 1) * size, page * size)), link]
}

export async function startGitHub() {
  const hub = {
    artifacts: [],
    comments: [],
    reviews: [],
    roles: {},
    runs: new Map(),
    restRequests: [],
    fault: undefined,
    poster: { login: 'github-actions[bot]', type: 'Bot' },
  }
  const blocks = new Map()
  const blobUrl = (id) => `${hub.url}/account/blobs/${id}?sig=dummy`

  function results(operation, body) {
    const run = Number(body.workflow_run_backend_id)
    const mine = hub.artifacts.filter((a) => a.run === run)
    const named = mine.find((a) => a.name === body.name)
    if (operation === 'CreateArtifact') {
      if (named)
        return [
          409,
          { code: 'already_exists', msg: 'an artifact with this name already exists on the workflow run' },
        ]
      const id = hub.artifacts.length + 1
      hub.artifacts.push({ id, run, name: body.name, created: Date.now(), expires: body.expires_at })
      return [200, { ok: true, signed_upload_url: blobUrl(id) }]
    }
    if (operation === 'FinalizeArtifact') return [200, { ok: true, artifact_id: String(named.id) }]
    if (operation === 'GetSignedArtifactURL') return [200, { signed_url: blobUrl(named.id) }]
    const listed = mine.filter(
      (a) =>
        a.zip &&
        (!body.name_filter || body.name_filter === a.name) &&
        (!body.id_filter || Number(body.id_filter) === a.id),
    )
    const ids = { workflow_run_backend_id: String(run), workflow_job_run_backend_id: 'job' }
    return [
      200,
      {
        artifacts: listed.map((a) => ({
          ...ids,
          database_id: String(a.id),
          name: a.name,
          size: String(a.zip.length),
        })),
      },
    ]
  }

  function rest(method, url, body) {
    const route = `${method} ${url.pathname.replace('/repos/acme/app', '')}`
    const id = Number(route.match(/\/(\d+)/)?.[1])
    const matches = (filter, value) => [null, value].includes(url.searchParams.get(filter))
    hub.restRequests.push(route)
    if (/^GET \/actions(\/runs\/\d+)?\/artifacts$/.test(route)) {
      const found = hub.artifacts
        .filter((a) => a.zip && matches('name', a.name) && (!id || a.run === id))
        .reverse()
      const describe = (a) => ({
        id: a.id,
        name: a.name,
        size_in_bytes: a.zip.length,
        expired: a.expired ?? false,
        created_at: new Date(a.created ?? 1.7e12 + a.id * 1e3).toISOString(),
        workflow_run: hub.runs.get(a.run),
      })
      return paged(url, found, (rows) => ({ total_count: found.length, artifacts: rows.map(describe) }))
    }
    if (route.endsWith('/reviews')) return paged(url, hub.reviews)
    if (route.endsWith('/permission')) {
      const role = hub.roles[route.split('/').at(-2)]
      return [200, { role_name: role, permission: role === 'maintain' ? 'write' : role }]
    }
    if (route === 'GET /actions/runs') {
      const since = Date.parse(url.searchParams.get('created')?.replace('>=', ''))
      const found = [...hub.runs.values()].filter(
        (run) => matches('event', run.event) && !(run.created < since),
      )
      return paged(url, found.reverse().slice(0, 1000), (rows) => ({
        total_count: found.length,
        workflow_runs: rows,
      }))
    }
    if (/^GET \/actions\/runs\/\d+$/.test(route) && hub.runs.has(id)) return [200, hub.runs.get(id)]
    if (/^GET \/actions\/artifacts\/\d+\/zip$/.test(route)) return [302, {}, { location: blobUrl(id) }]
    if (/^GET \/issues\/\d+\/comments$/.test(route)) return paged(url, hub.comments)
    if (body?.body?.length > 65536)
      return [422, { message: 'Body is too long (maximum is 65536 characters)' }]
    if (/^POST \/issues\/\d+\/comments$/.test(route)) return [201, hub.addComment(body.body, hub.poster)]
    if (/^PATCH \/issues\/comments\/\d+$/.test(route))
      return [
        200,
        Object.assign(
          hub.comments.find((c) => c.id === id),
          { body: body.body },
        ),
      ]
    if (route === 'GET /user' && hub.poster.type === 'User') return [200, hub.poster]
    if (route === 'GET /user') return [403, { message: 'Resource not accessible by integration' }]
    return [404, { message: `Not Found: ${route}` }]
  }

  const server = http.createServer(async (req, res) => {
    const raw = Buffer.concat(await req.toArray())
    if (hub.fault?.(req, res)) return
    const url = new URL(req.url, hub.url)
    const last = url.pathname.split('/').pop()
    if (url.pathname.startsWith('/account/blobs/')) {
      const artifact = hub.artifacts[Number(last) - 1]
      if (req.method === 'GET')
        return res.writeHead(200, { 'content-type': 'application/zip' }).end(artifact.zip)
      if (url.searchParams.get('comp') === 'block') blocks.set(url.searchParams.get('blockid'), raw)
      else
        artifact.zip = Buffer.concat(
          [...String(raw).matchAll(/<Latest>(.*?)<\/Latest>/g)].map((m) => blocks.get(m[1])),
        )
      return res.writeHead(201).end()
    }
    const body = raw.length ? JSON.parse(raw) : undefined
    const [status, json, headers] = url.pathname.startsWith('/twirp/')
      ? results(last, body)
      : rest(req.method, url, body)
    res.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(json))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  hub.url = `http://127.0.0.1:${server.address().port}`
  hub.close = () => server.close().closeAllConnections()
  /** An artifact as some earlier run left it. Add the oldest first. */
  hub.addArtifact = (name, { run = 900, hoursAgo = 0, event = 'push', isFork = false, ...rest } = {}) => {
    const created = Date.now() - hoursAgo * 36e5
    hub.runs.set(run, { id: run, event, created, repository_id: 1, head_repository_id: isFork ? 2 : 1 })
    hub.artifacts.push({ id: hub.artifacts.length + 1, run, name, created, zip: Buffer.alloc(1), ...rest })
  }
  hub.addComment = (body, user) =>
    hub.comments[
      hub.comments.push({
        id: hub.comments.length + 1,
        body,
        user,
        html_url: 'http://github.localhost/comment',
      }) - 1
    ]
  return hub
}
