/* global document, innerHeight */
// transcript.html in Chromium and in Firefox, opened from disk as a person opens it.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { launchBrowser } from '../support/browser.js'
import { folderWith } from '../support/in-process.js'
import { inJob, runStep } from '../support/job.js'
import { init, jsonl, result, retry } from '../support/parts.js'
import { at, call, failure, reply, speak, user, within } from '../support/story.js'
import { stuckRun } from '../support/stuck-run.js'

let stuck, crowded, hostilePage, hostileText, bait
const baitRequests = []

beforeAll(async () => {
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
  const reviews = [1, 2, 3, 4, 5].flatMap((n) => [
    call(`a${n}`, 'Agent', { description: `Review packages/payments-service-${n}` }, at(n)),
    call(
      `w${n}`,
      'Write',
      { file_path: `${n}.ts`, content: 'a line\n'.repeat(50) },
      { ...within(`a${n}`), ...at(n) },
    ),
    reply(`w${n}`, 'ok', { ...within(`a${n}`), ...at(n + 1) }),
    reply(`a${n}`, 'fine', at(n + 1)),
  ])
  const files = { 'run.jsonl': jsonl(init(at(0)), ...reviews, result()) }
  crowded = (await runStep({ files, inputs })).artifact['transcript.html']
  stuck = (await inJob((job) => job.step(stuckRun(job)))).artifact['transcript.html']
})

afterAll(() => void bait?.close())

const unfoldAll = (page) => page.$$eval('details', (all) => all.forEach((each) => (each.open = true)))
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent)
const isShown = (page, selector) => page.$eval(selector, (element) => element.checkVisibility())

/** Waits until the element is unfolded and starts inside the window. */
const untilInSight = (page, selector) =>
  page.waitForFunction(
    (selector) => {
      const element = document.querySelector(selector)
      const { top } = element.getBoundingClientRect()
      return element.checkVisibility() && top >= 0 && top < innerHeight
    },
    { polling: 50 },
    selector,
  )

describe.each(['chrome', 'firefox'])('in %s', (name) => {
  let browser
  beforeAll(async () => void (browser = await launchBrowser(name)))
  afterAll(() => browser?.close())

  async function open(html, { width = 1280, fragment = '', host = browser } = {}) {
    const file = path.join(folderWith(), 'transcript.html')
    fs.writeFileSync(file, html)
    const page = await host.newPage()
    await page.setViewport({ width, height: 720 })
    await page.goto(pathToFileURL(file).href + fragment)
    return page
  }

  test('hostile text stays text wherever it lands', async () => {
    const page = await open(hostilePage)
    await unfoldAll(page)
    expect(await page.$$('script, img, a:not([href^="#step-"]), p i')).toEqual([])
    expect(await textOf(page, 'header > pre')).toBe(hostileText)
    expect(await textOf(page, 'ins')).toBe(`+${hostileText}`)
    expect(baitRequests).toEqual([])
  })

  test('the policy would stop markup that got through', async () => {
    const mistaken = `<script>window.planted=1</script><img src="http://127.0.0.1:${bait.address().port}/d"><style>h1{display:none}</style>`
    const page = await open(hostilePage.replace('<main>', `<main>${mistaken}`))
    expect([await page.evaluate('window.planted'), await isShown(page, 'h1'), baitRequests]).toEqual([
      undefined,
      true,
      [],
    ])
  })

  test('the verdict and what the agent was stuck on need no scrolling, and that call is unfolded', async () => {
    const page = await open(stuck)
    expect(await textOf(page, 'h1')).toMatch(/turn/)
    expect(await textOf(page, 'header .error pre')).toContain('expected: 53.97')
    expect(await page.$eval('header .error pre', (pre) => pre.getBoundingClientRect().bottom)).toBeLessThan(
      720,
    )
    expect(await isShown(page, 'main .call.error pre')).toBe(true)
  })

  test('the keyboard reaches a link to every step, and unfolds a call', async () => {
    const page = await open(stuck)
    await unfoldAll(page)
    const steps = await page.$$eval('main [id]', (all) => all.map(({ id }) => `#${id}`))
    const reached = new Set()
    for (let left = (await page.$$('a:not([tabindex]), summary')).length; left > 0; left--) {
      await page.keyboard.press('Tab')
      reached.add(await page.evaluate('document.activeElement.hash'))
    }
    expect(steps.length).toBeGreaterThan(10)
    expect(steps.filter((step) => !reached.has(step))).toEqual([])

    await page.focus('main .denied summary')
    await page.keyboard.press('Enter')
    expect(await isShown(page, 'main .denied pre')).toBe(false)
    await page.focus('nav a:has(.denied)')
    await page.keyboard.press('Enter')
    await untilInSight(page, 'main .denied pre')
  })

  test('a finding, the failing call and a changed file each lead to their step', async () => {
    const page = await open(stuck)
    for (const [link, words] of [
      ['.finding.fail a', 'maximum number of turns'],
      ['header .error a', 'expected: 53.97'],
      ['.file a', 'item.quantity'],
    ]) {
      await page.click(link)
      await untilInSight(page, ':target')
      expect(await textOf(page, ':target')).toContain(words)
    }
    const links = await page.$$eval('a', (all) => all.map((link) => link.getAttribute('href')))
    for (const link of links) expect(await page.$$(link)).toHaveLength(1)
  })

  test('a link unfolds a step inside a folded subagent, from the page and from outside it', async () => {
    const page = await open(crowded)
    const fragment = await page.$eval('aside li:last-child .file a', (link) => link.hash)
    expect(await isShown(page, fragment)).toBe(false)
    await page.click('aside li:last-child .file a')
    await untilInSight(page, fragment)
    await untilInSight(await open(crowded, { fragment }), fragment)
  })

  test('the browser’s search finds folded text', async () => {
    expect(await isShown(await open(stuck), '.nested .speech')).toBe(false)
    // A link to a text runs the search that Ctrl-F runs, and a test can reach it.
    await untilInSight(await open(stuck, { fragment: '#:~:text=calls%20it.' }), '.nested .speech')
  })

  test('on a phone nothing is too wide, and no subagent’s name is cut', async () => {
    for (const html of [stuck, hostilePage, crowded]) {
      const page = await open(html, { width: 360 })
      if (html !== crowded) await unfoldAll(page)
      const overflows = (all) => all.map((each) => each.scrollWidth - each.clientWidth)
      expect(new Set(await page.$$eval('html, .timeline .name, .row .subject', overflows))).toEqual(
        new Set([0]),
      )
    }
  })

  test('it follows the colour scheme', async () => {
    const background = (page) => page.evaluate('getComputedStyle(document.body).backgroundColor')
    const host = await launchBrowser(name, 'dark')
    try {
      expect(await background(await open(stuck))).toBe('rgb(251, 250, 248)')
      expect(await background(await open(stuck, { host }))).toBe('rgb(22, 23, 25)')
    } finally {
      await host.close()
    }
  })
})
