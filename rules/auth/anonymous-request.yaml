id: auth/anonymous-request
severity: critical
doc: A request reaches the API with no credentials that it accepts.
log:
  match: '(?:is forbidden|[Ff]orbidden): User "system:anonymous" cannot'
when: 'it.pasted && !it.context.text.contains("cluster-info") && size(it.context.text.split("\n")) <= 30 && !it.context.text.matches("Successfully registered|[Cc]ertificate (signing request|rotation)|csr-") && it.persists'
supersedes: [{rule: auth/forbidden, same: [node]}]
confidence: possible
subject: anonymous request
title: 'The client sends no credentials, so the API treats it as `system:anonymous`'
summary: >-
  A browser or curl has none. A kubeconfig may lack its user, a kubelet may still wait for its certificate, or a proxy that ends TLS may drop the client certificate. Do not give the anonymous user a role.
fix: |
  1. Check who the kubeconfig is. Give it a client certificate or token, or use `kubectl proxy`:
     ```
     kubectl auth whoami
     ```
verify: '{{template "command-succeeds"}}'
references:
  - {title: Authenticating, url: "https://kubernetes.io/docs/reference/access-authn-authz/authentication/"}
tests:
  - name: a browser
    expect: diagnosis
    logs: [{text: '"message": "forbidden: User \"system:anonymous\" cannot get path \"/\"",'}]
  - name: a known user
    expect: silent
    logs: [{text: 'pods is forbidden: User "ann" cannot list resource "pods"'}]
