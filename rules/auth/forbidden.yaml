id: auth/forbidden
severity: warning
confidence: possible
doc: A client is authenticated, and lacks the permissions that it needs (403).
log:
  match: 'is forbidden: User "(?P<user>[^"]+)" cannot (?:get|list|watch|create|update|patch|delete) '
let:
  builtIn: it.match.user.matches("^system:(kube-|node:|serviceaccount:kube-system:.*controller$|anonymous$|k3s|rke2|apiserver)")
  # The authorizer knows no roles in an apiserver's first seconds.
  warmingUp: components.exists(c, c.name == "kube-apiserver" && has(c.startedAt) && it.timed && it.last < c.startedAt + duration("90s") && it.last > c.startedAt - duration("5s"))
  proven: identities.exists(i, i.problem != "" && (i.user == it.match.user || i.problem == "credential" && i.component.name == it.component))
  system: it.component in ["kubelet", "kube-scheduler", "kube-controller-manager"]
  unready: it.pod != "" && it.span > duration("15s") && it.age < duration("1m") && !warmingUp && pods.exists(p, p.name == it.podName && p.namespace == it.namespace && !p.ready)
  unbound: >-
    it.match.user.startsWith("system:serviceaccount:") && "roleBindings.complete" in known && !roleBindings.exists(b, it.match.user in b.users)
  misnamed: system && !builtIn && !it.match.user.startsWith("system:serviceaccount:")
when: >-
  !it.message.matches("no relationship found|only its own Node|plndr-cp-lock|falling back to the standard LIST") &&
  (proven || (builtIn && !(it.pasted && it.match.user == "system:anonymous") ? it.span > duration("2m") && it.count > 10 && !warmingUp && !it.past : it.pasted || system || it.count > 2 && (it.span > duration("1m") || unready)))
# It has since started again, under a name that is right.
pastWhen: >-
  it.timed && identities.exists(i, i.node == it.node && i.component.name == it.component && i.problem == "" && i.user != "" &&
  i.user != it.match.user && has(i.component.startedAt) && i.component.startedAt > it.last - duration("1s"))
causes: {component-down: 'system ? it.node + "/" + it.component : ""', node-not-ready: 'it.component == "kubelet"'}
subject: '{{.match.user}}'
title: '{{pluck .items "who"}}{{on .nodes}} {{if gt (len (pluck .items "who")) 1}}get{{else}}gets{{end}} 403 Forbidden: user `{{.match.user}}` lacks RBAC permissions'
summary: >-
  The API authenticated the user, and denied the request{{if and .error.verb .error.resource}} to {{.error.verb}} `{{.error.resource}}`{{end}}{{template "seen" .}}.
  {{if eq .match.user "system:anonymous"}}The client sent no credential at all: fix its kubeconfig, and grant nothing to this user.
  {{- else if .misnamed}}The name is wrong: Kubernetes grants a component's permissions to `system:kube-scheduler`, `system:kube-controller-manager`, or `system:node:NAME` in the group `system:nodes`. Correct the certificate's CN and O.
  {{- else if .unbound}}No RoleBinding or ClusterRoleBinding names this service account. Its binding was deleted, or never applied.
  {{- else}}Either it runs as the wrong user, or its role or binding is missing, as after an upgrade that did not apply the new RBAC objects.{{end}}
fix: |
  1. List what the user may do:
  ```
  kubectl auth can-i --list --as {{.match.user}}
  ```
  1. {{if .system}}{{template "collect" $.cluster}}{{if not $.cluster.collected}} They check the certificate's names.{{end}}{{else}}Apply the Roles and bindings that come with this version of the program again.{{end}}
verify: '{{template "log-is-quiet" .}}'
references:
  - title: 'Kubernetes: Core component roles'
    url: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#core-component-roles
tests:
  - name: it goes on long after the apiserver started
    expect: diagnosis
    facts: {launches: [{node: m1, component: kube-apiserver, kind: process, startedAt: now-1h}]}
    logs:
      - node: m1
        component: kube-scheduler
        at: [now-11m, now-10m, now-9m, now-8m, now-7m, now-6m, now-5m, now-4m, now-3m, now-2m, now-1m]
        text: &line 'Failed to list *v1.ReplicationController: replicationcontrollers is forbidden: User "system:kube-scheduler" cannot list resource "replicationcontrollers" in API group "" at the cluster scope'
  - name: a pasted line with a wrong name
    expect: diagnosis
    logs: [{text: 'nodes is forbidden: User "scheduler" cannot list resource "nodes" in API group "" at the cluster scope'}]
  - name: the authorizer is warming up
    expect: silent
    logs: [{node: m1, component: kube-scheduler, at: [now-12s, now-11s, now-9s], text: *line}]
  - name: the same line, pasted
    expect: silent
    logs: [{text: *line}]
  - name: a watch that falls back to a list
    expect: silent
    logs: [{node: m1, component: kube-controller-manager, text: 'The watchlist request for pods ended with an error, falling back to the standard LIST semantics, err = pods is forbidden: User "system:serviceaccount:kube-system:horizontal-pod-autoscaler" cannot watch resource "pods"'}]
  - name: a controller's service account has no certificate to correct
    expect: fires
    never: [CN and O]
    logs: [{node: m1, component: kube-controller-manager, text: 'pods is forbidden: User "system:serviceaccount:kube-system:horizontal-pod-autoscaler" cannot list resource "pods"'}]
  - name: the summary says what was denied
    expect: diagnosis
    says: ['to list `endpointslices']
    logs: [{text: 'endpointslices.discovery.k8s.io is forbidden: User "system:serviceaccount:kube-system:coredns" cannot list resource "endpointslices" in API group "discovery.k8s.io" at the cluster scope'}]
  - name: a new pod that does not become ready
    expect: diagnosis
    says: [No RoleBinding or ClusterRoleBinding names]
    facts:
      pods: [{namespace: shop, name: sync-a, node: w1, phase: Running, createdAt: now-50s}]
      roleBindings: [{name: other, role: view, users: [someone]}]
    logs: &denied [{node: w1, pod: shop/sync-a, component: sync, at: [now-35s, now-20s, now-5s], text: 'services is forbidden: User "system:serviceaccount:shop:sync" cannot list resource "services" in API group ""'}]
  - name: a new pod that is ready all the same
    expect: silent
    facts: {pods: [{namespace: shop, name: sync-a, node: w1, phase: Running, ready: true, createdAt: now-50s}]}
    logs: *denied
