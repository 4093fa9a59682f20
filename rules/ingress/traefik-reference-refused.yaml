id: ingress/traefik-reference-refused
severity: critical
doc: A route of Traefik names a port or namespace that it cannot use.
log:
  match:
    - 'service port not found'
    - '(?P<across>is not in the (?:IngressRoute|parent resource) namespace|not in the parent resource namespace)'
when: it.persists
subject: traefik reference refused
title: '{{if .match.across}}Traefik refuses a reference to another namespace, because `allowCrossNamespace` is off{{else}}A route names a port that its Service does not have{{end}}'
summary: >-
  Traefik leaves the route out, and answers 404: `{{clip .message}}`.
fix: |
  1. {{if .match.across}}Move the object to the route's namespace, or set `providers.kubernetesCRD.allowCrossNamespace`.{{else}}Use the Service's `port` or its name in the route, and not the `targetPort`.{{end}}
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Traefik's Kubernetes CRD provider, url: "https://doc.traefik.io/traefik/providers/kubernetes-crd/"}
tests:
  - name: the target port
    expect: diagnosis
    logs: [{text: 'level=error msg="Cannot create service: service port not found" ingress=web namespace=shop'}]
  - name: it is made
    expect: silent
    logs: [{text: 'level=debug msg="Creating load-balancer" serviceName=web'}]
