import fs from 'node:fs'
import path from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
]

/** Starts the Chromium that CHROME_PATH names, or else the one on PATH. */
export function launchBrowser() {
  const onPath = NAMES.flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  )
  const executablePath = process.env.CHROME_PATH || onPath.find((file) => fs.existsSync(file))
  if (!executablePath)
    throw new Error('Chromium is needed. Put `chromium` on PATH, or name it in CHROME_PATH.')
  return chromium.launch({ executablePath, args: OFFLINE })
}
