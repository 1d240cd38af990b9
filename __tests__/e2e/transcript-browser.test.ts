// transcript.html in a real Chromium, opened from disk as a person opens it.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { launchBrowser } from '../support/browser.js'
import { folderWith } from '../support/in-process.js'
import { inJob, runStep } from '../support/job.js'
import { init, jsonl, result, retry } from '../support/parts.js'
import { at, call, failure, reply, speak, user, within } from '../support/story.js'
import { stuckRun } from '../support/stuck-run.js'

let browser, stuck, hostilePage, hostileText, bait
const baitRequests = []

beforeAll(async () => {
  browser = await launchBrowser()
  bait = http.createServer((request, response) => response.end(void baitRequests.push(request.url)))
  await once(bait.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${bait.address().port}`
  const text =
    (hostileText = `"'></title></style></pre></svg><script>window.planted=1</script><img src=${url}/a><a href=${url}/b>&lt; \`<i>\` ![x](${url}/c)`)
  const stream = jsonl(
    init({ claude_code_version: text, mcp_servers: [{ name: text, status: 'failed' }], ...at(0) }),
    user(text),
    retry({ error: text, ...at(1) }),
    speak(text, at(2)),
    call(text, 'Agent', { description: text, prompt: text }, at(3)),
    call('w', 'Write', { file_path: text, content: text }, { ...within(text), ...at(4) }),
    reply('w', text, { ...within(text), ...at(5) }),
    call('x', text, { command: 'w'.repeat(2000), [text]: [text] }, at(6)),
    failure('x', text, at(7)),
    result({ result: text, structured_output: { [text]: text }, modelUsage: { [text]: { costUSD: 1 } } }),
  )
  const inputs = { mode: 'replay', stream_file: 'run.jsonl', keep_prompt: true }
  hostilePage = (await runStep({ files: { 'run.jsonl': stream }, inputs })).artifact['transcript.html']
  stuck = (await inJob((job) => job.step(stuckRun(job)))).artifact['transcript.html']
})

afterAll(async () => {
  bait?.close()
  await browser?.close()
})

async function open(html, options = {}) {
  const file = path.join(folderWith(), 'transcript.html')
  fs.writeFileSync(file, html)
  const page = await browser.newPage(options)
  const [requests, complaints] = [[], []]
  page.on('request', (request) => requests.push(request.url()))
  page.on('console', (message) => complaints.push(message.text()))
  await page.goto(pathToFileURL(file).href)
  return { page, requests, complaints }
}

const unfoldAll = (page) => page.$$eval('details', (all) => all.forEach((each) => (each.open = true)))

test('hostile text stays text wherever it lands', async () => {
  const { page, requests, complaints } = await open(hostilePage)
  await unfoldAll(page)
  expect(await page.locator('script, img, a:not([href^="#step-"]), p i').count()).toBe(0)
  expect(await page.locator('header > pre').first().textContent()).toBe(hostileText)
  expect(await page.locator('ins').textContent()).toBe(`+${hostileText}`)
  expect([requests.length, complaints, baitRequests]).toEqual([1, [], []])
})

test('the policy would stop markup that slipped through', async () => {
  const slipped = `<script>window.planted=1</script><img src="http://127.0.0.1:${bait.address().port}/d"><style>h1{display:none}</style>`
  const { page } = await open(hostilePage.replace('<main>', `<main>${slipped}`))
  expect([await page.evaluate('window.planted'), await page.isVisible('h1'), baitRequests]).toEqual([
    undefined,
    true,
    [],
  ])
})

test('the verdict and what the agent was stuck on need no scrolling', async () => {
  const { page } = await open(stuck)
  expect(await page.textContent('h1')).toMatch(/turn/)
  const { y, height } = await page.locator('header pre', { hasText: 'expected: 53.97' }).boundingBox()
  expect(y + height).toBeLessThan(page.viewportSize().height)
})

test('the keyboard goes from the list of failures to a result, and unfolds a call', async () => {
  const { page } = await open(stuck)
  const refusal = page.locator('main .denied pre')
  expect(await refusal.isVisible()).toBe(false)
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  await refusal.waitFor()

  await page.locator('main summary', { hasText: 'Read' }).press('Enter')
  expect(await page.locator('main .step.call pre').first().isVisible()).toBe(true)
})

test('the browser’s search finds folded text', async () => {
  const { page } = await open(stuck)
  const folded = page.locator('.nested .speech')
  expect(await folded.isVisible()).toBe(false)
  // A link to a text runs the search that Ctrl-F runs, and a test can reach it.
  const url = `${page.url()}#:~:text=${encodeURIComponent('calls it.')}`
  await page.goto('about:blank')
  await page.goto(url)
  await folded.waitFor()
})

test('every link leads to a step', async () => {
  const { page } = await open(stuck)
  const links = await page.$$eval('a', (all) => all.map((link) => link.getAttribute('href')))
  expect(links.length).toBeGreaterThan(10)
  for (const link of links) expect(await page.locator(link).count()).toBe(1)
})

test('nothing is wider than a phone', async () => {
  for (const html of [stuck, hostilePage]) {
    const { page } = await open(html, { viewport: { width: 360, height: 740 }, isMobile: true })
    await unfoldAll(page)
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360)
  }
})

test.each([
  ['light', 'rgb(251, 250, 248)'],
  ['dark', 'rgb(22, 23, 25)'],
])('it follows the %s scheme', async (colorScheme, colour) => {
  const { page } = await open(stuck, { colorScheme })
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(colour)
})
