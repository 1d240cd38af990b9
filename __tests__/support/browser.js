import fs from 'node:fs'
import path from 'node:path'
import puppeteer from 'puppeteer-core'

const BROWSERS = {
  chrome: {
    variable: 'CHROME_PATH',
    names: ['chromium', 'chromium-browser', 'google-chrome'],
    // Its sandbox does not start as root, or in most containers.
    options: (scheme) => ({
      args: [
        '--no-sandbox',
        '--disable-component-update',
        '--disable-quic',
        `--blink-settings=preferredColorScheme=${scheme === 'dark' ? 0 : 1}`,
      ],
    }),
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    options: (scheme) => ({
      extraPrefsFirefox: { 'layout.css.prefers-color-scheme.content-override': scheme === 'dark' ? 0 : 1 },
    }),
  },
}

/** Starts the browser that CHROME_PATH or FIREFOX_PATH names, or else the one on PATH. */
export function launchBrowser(browser = 'chrome', scheme = 'light') {
  const { variable, names, options } = BROWSERS[browser]
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  )
  const executablePath = process.env[variable] || onPath.find((file) => fs.existsSync(file))
  if (!executablePath) throw new Error(`Put \`${names[0]}\` on PATH, or name it in ${variable}.`)
  return puppeteer.launch({ browser, executablePath, timeout: 120_000, ...options(scheme) })
}
