import type { ModelUsage } from './event.js'

type Models = Record<string, ModelUsage>

const AMOUNTS = ['costUsd', 'input', 'output', 'cacheRead', 'cacheWrite'] as const

/** Drops floating-point dust, so that 3 × $0.006 is not over a budget of $0.018. */
export function rounded(amount: number): number {
  return Number(amount.toFixed(10))
}

export function costOf(models: Models): number {
  return rounded(Object.values(models).reduce((sum, model) => sum + (model.costUsd ?? 0), 0))
}

export function addModels(first: Models, second: Models): Models {
  return combine(
    { ...second, ...first },
    (name) => (Object.hasOwn(first, name) ? second[name] : undefined),
    1,
  )
}

export function subtractModels(total: Models, part: Models): Models {
  return combine(total, (name) => part[name], -1)
}

function combine(models: Models, other: (name: string) => ModelUsage | undefined, sign: 1 | -1): Models {
  const entries = Object.entries(models).map(([name, usage]): [string, ModelUsage] => {
    const result = { ...usage }
    for (const field of AMOUNTS) {
      const amount = usage[field]
      if (amount !== undefined)
        result[field] = Math.max(0, rounded(amount + sign * (other(name)?.[field] ?? 0)))
    }
    return [name, result]
  })
  return Object.fromEntries(entries)
}
