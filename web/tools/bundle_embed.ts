export async function bundleEmbed(_site: string): Promise<void> {}
