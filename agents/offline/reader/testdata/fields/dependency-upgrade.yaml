format: 1
agent: dependency-upgrade
prompt: Use the dependency-upgrade subagent to review pull request 731.
tools:
  - name: mcp__deps__resolve_lockfile
    description: Resolves the lockfile with the new version and compares licences.
    input: {pull_request: 731}
    result: {resolution: resolved, packages_changed: 6, license_changed: false, detail: ok}
  - name: mcp__deps__query_registry
    description: Looks up the age of the new release and the security advisories against it.
    input: {pull_request: 731}
    result: {advisories: [], release_age_days: 41}
  - name: mcp__deps__recommend_upgrade
    description: Recommends whether to merge an upgrade, from the changes to its public API.
    input: {pull_request: 731}
    result: {recommendation: merge, compatibility: 0.96}
names:
  advisories: [CVEs, known vulnerabilities]
  release_age_days: [release age]
  license_changed: [licence change, relicensed]
  subject: [upgrade, bump, pull request, PR]
report:
  verdict: recommendation
  reason: detail
  always: [recommendation, compatibility, packages_changed]
  stop_when: resolution != "resolved"
  warn_when: len(advisories) > 0 or release_age_days < 7 or license_changed
cases:
  clean: {}
  flagged: {advisories: [ADV-2041], detail: the new version allows path traversal when it unpacks archives}
  stopped: {resolution: conflict, detail: two packages pin incompatible versions of the parser}
  barely: {release_age_days: 6, detail: the version was published less than a week ago}
