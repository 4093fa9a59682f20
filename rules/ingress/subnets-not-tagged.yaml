id: ingress/subnets-not-tagged
severity: critical
doc: No load balancer is created, because the AWS subnets lack the tags by which they are found.
log:
  match: '(?:couldn''t auto-discover subnets|could not find any suitable subnets for creating the ELB)'
when: it.persists
subject: subnets not tagged
title: No load balancer is created, because the AWS subnets lack the tags by which they are found
summary: >-
  A public one needs `kubernetes.io/role/elb`, and an internal one `kubernetes.io/role/internal-elb`, in two zones. The default scheme is internal: `{{clip .message}}`.
fix: |
  1. Tag the subnets with the value `1`, or name them in the `subnets` annotation.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Subnet auto-discovery, url: "https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/deploy/subnet_discovery/"}
tests:
  - name: no tags
    expect: diagnosis
    logs: [{text: 'Failed build model due to couldn''t auto-discover subnets: unable to resolve at least one subnet'}]
  - name: it is made
    expect: silent
    logs: [{text: 'Successfully reconciled'}]
