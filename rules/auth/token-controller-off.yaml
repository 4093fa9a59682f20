id: auth/token-controller-off
severity: critical
doc: No service account tokens are issued, because the control plane has no signing key set.
log:
  match:
    - '[Nn]o API token found for service account'
    - '[Tt]he API server does not have TokenRequest endpoints enabled'
when: it.persists
subject: token controller off
title: No service account tokens are issued, because the control plane has no signing key set
summary: >-
  The apiserver needs `--service-account-signing-key-file` and `--service-account-issuer`, and kube-controller-manager must run with `--service-account-private-key-file`.
fix: |
  1. Give both the same private key, and the apiserver its public key in `--service-account-key-file`. Keep the ServiceAccount admission plugin on.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Managing service accounts, url: "https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/"}
tests:
  - name: a hand-made cluster
    expect: diagnosis
    logs: [{text: 'Error creating: No API token found for service account "default", retry after the token is automatically created and added to the service account'}]
  - name: an account
    expect: silent
    logs: [{text: 'serviceaccount/web created'}]
