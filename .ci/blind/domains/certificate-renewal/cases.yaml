format: 1
agent: certificate-renewal
prompt: Use the certificate-renewal subagent to review certificate C-7731.
tools:
  - name: mcp__pki__inspect_certificate
    description: Inspects a TLS certificate, its key and its chain.
    input: {cert_id: C-7731}
    result: {revoked: false, chain_complete: true, key_bits: 3072, days_left: 21, detail: ok}
  - name: mcp__pki__challenge_history
    description: Lists the recent domain validation challenges for a certificate.
    input: {cert_id: C-7731}
    result: {failed_challenges: 1, domain_count: 6}
  - name: mcp__pki__recommend_renewal
    description: Recommends whether to renew a certificate now or wait, from its expiry date.
    input: {cert_id: C-7731}
    result: {recommendation: renew, validity_days: 90}
names:
  chain_complete: [certificate chain]
  key_bits: [key size, key length]
  failed_challenges: [validation failures]
  subject: [certificate, cert]
report:
  verdict: recommendation
  reason: detail
  always: [recommendation, validity_days, days_left]
  stop_when: revoked
  warn_when: not chain_complete or key_bits < 2048 or failed_challenges > 3
cases:
  clean: {}
  flagged: {chain_complete: false, detail: the server does not send its intermediate certificate}
  stopped: {revoked: true, detail: withdrawn by the issuer after the private key leaked}
  barely: {failed_challenges: 4, detail: DNS validation keeps timing out}
