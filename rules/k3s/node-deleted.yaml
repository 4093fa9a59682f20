id: k3s/node-deleted
severity: critical
doc: An agent's Node was deleted, so the server no longer accepts its certificate.
log:
  match: '[Uu]nable to verify node identity: nodes "(?P<name>[^"]+)" not found'
when: it.persists
subject: node deleted
title: 'The agent on {{.match.name}} cannot rejoin, because its Node was deleted'
summary: >-
  An agent that joined with a bootstrap token proves who it is with its node certificate, and the server accepts that only while the Node exists.
fix: |
  1. Give the agent a token that has not expired, and restart it. Releases from before July 2023 do not fall back to the token, so upgrade such an agent first.
verify: '{{template "nodes-ready" .nodes}}'
references:
  - {title: Nodes joined with bootstrap tokens cannot rejoin when the node object is deleted, url: 'https://github.com/k3s-io/k3s/issues/7797'}
tests:
  - name: a deleted Node
    expect: diagnosis
    logs: [{text: 'level=error msg="unable to verify node identity: nodes \"w1\" not found"'}]
  - name: it joins
    expect: silent
    logs: [{text: 'level=info msg="certificate CN=w1 signed by CN=k3s-server-ca"'}]
