id: auth/oidc-issuer-differs
severity: critical
doc: The configured OIDC issuer URL is not exactly the one that the provider gives.
log:
  match: 'oidc: (?:issuer did not match the issuer returned by provider|id token issued by a different provider)'
when: it.persists
supersedes: [{rule: auth/oidc-provider-unusable, same: [node]}]
subject: oidc issuer differs
title: The configured OIDC issuer URL is not exactly the one that the provider gives
summary: >-
  The scheme, port, path and a final slash all count: `{{clip .message}}`.
fix: |
  1. Set the issuer URL to the `issuer` in the provider's `/.well-known/openid-configuration`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Authenticating, url: "https://kubernetes.io/docs/reference/access-authn-authz/authentication/"}
tests:
  - name: a final slash
    expect: diagnosis
    logs: [{text: 'oidc: issuer did not match the issuer returned by provider, expected "https://id.example" got "https://id.example/"'}]
  - name: a setting
    expect: silent
    logs: [{text: '--oidc-issuer-url=https://id.example'}]
