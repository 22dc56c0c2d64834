const PROXY_VARIABLE =
  /^((npm_config|yarn|cargo|global_agent|grpc)_)?((https?|ftp|all|no)_)?proxy$|^pip_proxy$/i

/**
 * The relay uses the runner's proxy on the step's behalf. A client inside that
 * tried to would find no way to it, so the step is not given these.
 */
export function isProxyVariable(name: string): boolean {
  return name.toLowerCase().endsWith('_proxy') && PROXY_VARIABLE.test(name)
}
