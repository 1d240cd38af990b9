import type { Tariff } from '../api/meter/tariff.js'
import type { Program } from './command.js'
import { askTariff } from './prices.js'

/** Asks the CLI for each model's prices once. */
export class PriceList {
  private readonly cli: Program
  private readonly tariffs = new Map<string, Promise<Tariff | undefined>>()
  private learning: Promise<unknown> = Promise.resolve()

  constructor(cli: Program) {
    this.cli = cli
  }

  /** For the models of hooks, which have no time to wait for a price. No request is priced until they are known. */
  learnAhead(names: string[]): void {
    this.learning = Promise.allSettled(
      names.map(async (name) => {
        const tariff = await askTariff(this.cli, name)
        if (tariff) this.tariffs.set(keyOf(tariff.model), Promise.resolve(tariff))
      }),
    )
  }

  /** A name that the CLI takes for an alias has no price: the API would be sent the name as it is. */
  async tariffOf(model: string, speed?: string): Promise<Tariff | undefined> {
    const key = keyOf(model, speed)
    const asked =
      this.tariffs.get(key) ??
      askTariff(this.cli, model, speed).then((tariff) => (tariff?.model === model ? tariff : undefined))
    this.tariffs.set(key, asked)
    const [tariff] = await Promise.all([asked, this.learning])
    return tariff
  }
}

function keyOf(model: string, speed?: string): string {
  return `${model} ${speed}`
}
