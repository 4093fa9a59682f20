id: ingress/traefik-reference-missing
severity: warning
doc: A Traefik router names a middleware, entry point or resolver that does not exist.
log:
  match:
    - '(?P<kind>middleware) "(?P<name>[^"]+)" does not exist'
    - '(?P<kind>entryPoint) "(?P<name>[^"]+)" doesn''t exist'
    - 'uses a non-?existent (?:certificate )?(?P<kind>resolver)(?:: (?P<name>[\w-]+))?'
  from: [traefik]
# Traefik logs this while it starts, before it has read everything.
when: it.persists
subject: '{{.match.kind}} {{.match.name}}'
title: 'A Traefik router names the {{.match.kind}}{{with .match.name}} `{{.}}`{{end}}, which Traefik does not have'
summary: >-
  {{if eq .match.kind "middleware"}}The router is dropped, so its requests get 404.
  An Ingress names a Middleware as `NAMESPACE-NAME@kubernetescrd`, and Traefik 3 reads only the API group `traefik.io`.{{else}}Entry points and resolvers are defined in Traefik's static configuration.
  A resolver is also skipped when its `acme.json` is not writable, or has a mode other than 600.{{end}}
fix: |
  1. Correct the name in the route, or define it. The first lines of Traefik's log say what it skipped.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Traefik Kubernetes CRD provider, url: "https://github.com/traefik/traefik/tree/master/pkg/provider/kubernetes/crd"}
tests:
  - name: no namespace prefix
    expect: diagnosis
    logs: [{text: 'level=error msg="middleware \"redirect@kubernetescrd\" does not exist" entryPointName=web routerName=shop-web@kubernetes'}]
  - name: it loads
    expect: silent
    logs: [{text: 'level=info msg="Configuration loaded from flags."'}]
