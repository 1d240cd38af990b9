import { json } from 'node:stream/consumers'
import yauzl from 'yauzl'
import { parseReport, type Report } from '../../checks/report/report.js'

const MOST_REPORT_BYTES = 32e6

/** Unpacks `report.json` alone, whatever the size of the transcript beside it. Undefined if it is absent or damaged. */
export async function readZippedReport(file: string): Promise<Report | undefined> {
  try {
    const zip = await yauzl.openPromise(file)
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName !== 'report.json' || entry.uncompressedSize > MOST_REPORT_BYTES) continue
      return parseReport(await json(await zip.openReadStreamPromise(entry)))
    }
  } catch {
    // An older artifact may still serve.
  }
  return undefined
}
