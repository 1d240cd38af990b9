import { randomBytes } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'

const CREDENTIAL_HEADERS = ['x-api-key', 'authorization']

/** Values that the CLI holds in place of secrets, and that are worth nothing outside this step's meter. */
export class PlaceholderKeys {
  private readonly secrets = new Map<string, string>()

  /** It keeps the secret's prefix, by which the CLI tells an API key from an OAuth token. */
  issue(secret: string): string {
    const placeholder = `${/^sk-ant-[a-z]{3}\d\d-/.exec(secret)?.[0] ?? ''}placeholder-${randomBytes(16).toString('hex')}`
    this.secrets.set(placeholder, secret)
    return placeholder
  }

  /** The headers with the secrets put back, or undefined if they hold no placeholder as a credential. */
  exchange(headers: IncomingHttpHeaders): IncomingHttpHeaders | undefined {
    const exchanged = { ...headers }
    for (const [name, value] of Object.entries(headers)) {
      for (const [placeholder, secret] of this.secrets)
        if (value?.includes(placeholder))
          exchanged[name] = String(exchanged[name]).replace(placeholder, () => secret)
    }
    return CREDENTIAL_HEADERS.some((name) => exchanged[name] !== headers[name]) ? exchanged : undefined
  }
}
