/** `name@marketplace`. The marketplace is empty for a bare name. */
export function parsePluginId(id: string): { name: string; marketplace: string } {
  const [name = '', marketplace = ''] = id.split('@')
  return { name, marketplace }
}
