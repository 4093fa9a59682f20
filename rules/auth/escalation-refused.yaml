id: auth/escalation-refused
severity: critical
doc: The user may not create a role with permissions that it does not hold itself.
log:
  match: '(?:is attempting to grant RBAC permissions not currently held|attempt to grant extra privileges)'
when: it.persists
subject: escalation refused
title: The user may not create a role with permissions that it does not hold itself
summary: >-
  RBAC prevents that escalation. On GKE, a project's owner is not always a cluster admin.
fix: |
  1. Apply it as a user who has all those permissions, or give this one the `escalate` and `bind` verbs for that role.
verify: '{{template "command-succeeds"}}'
references:
  - {title: Using RBAC authorization, url: "https://kubernetes.io/docs/reference/access-authn-authz/rbac/"}
tests:
  - name: an installer
    expect: diagnosis
    logs: [{text: 'clusterroles.rbac.authorization.k8s.io "agent" is forbidden: user "ann" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:'}]
  - name: it is applied
    expect: silent
    logs: [{text: 'clusterrole.rbac.authorization.k8s.io/agent created'}]
