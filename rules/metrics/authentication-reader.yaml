id: metrics/authentication-reader
severity: critical
doc: An extension server may not read the apiserver's authentication settings.
log:
  match: 'configmaps "extension-apiserver-authentication" is forbidden: User "(?P<user>system:serviceaccount:[^"]+)"'
when: it.persists
supersedes: [{rule: auth/forbidden, same: [node]}]
subject: authentication reader
title: '`{{.match.user}}` lacks a RoleBinding to `extension-apiserver-authentication-reader` in `kube-system`'
summary: >-
  That binding must be in `kube-system`, wherever the server runs. A `namespace` in Kustomize or Helm often moves it.
fix: |
  1. Create it there, for that service account, with `kubectl -n kube-system create rolebinding NAME --role extension-apiserver-authentication-reader --serviceaccount NAMESPACE:ACCOUNT`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Set up an extension API server, url: "https://kubernetes.io/docs/tasks/extend-kubernetes/setup-extension-api-server/"}
tests:
  - name: another namespace
    expect: diagnosis
    logs: [{text: 'unable to load configmap based request-header-client-ca-file: configmaps "extension-apiserver-authentication" is forbidden: User "system:serviceaccount:monitoring:metrics-server" cannot get resource "configmaps"'}]
  - name: the scheduler's start
    expect: silent
    logs: [{text: 'configmaps "extension-apiserver-authentication" is forbidden: User "system:kube-scheduler" cannot get resource "configmaps"'}]
