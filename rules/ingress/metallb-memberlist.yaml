id: ingress/metallb-memberlist
severity: warning
doc: MetalLB's speakers cannot form their group.
log:
  match:
    - '(?P<key>secret "(?:metallb-)?memberlist" not found)'
    - '(?P<key>No installed keys could decrypt the message)'
    - '[Ff]ailed to join [\d.]+:?\d*: dial tcp \S+:7946'
when: it.persists
supersedes: [{rule: workloads/cannot-start-logged, same: [node]}, {rule: workloads/mount-failed, same: [node]}]
subject: metallb memberlist
title: 'MetalLB''s speakers cannot form their group: {{if .match.key}}the `memberlist` Secret is missing, or they have different keys{{else}}port 7946 is blocked between the nodes{{end}}'
summary: >-
  {{if .match.key}}The controller creates that Secret when it starts, so it may not be running. Docker Swarm uses the same port.{{else}}Each then believes that it is alone, so several nodes, or none, announce an address.{{end}}
fix: |
  1. {{if .match.key}}Check the controller's pod with `kubectl -n metallb-system get pods`, and restart the speakers when it runs.{{else}}Open port 7946, for TCP and UDP, between all nodes.{{end}}
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: MetalLB troubleshooting, url: "https://metallb.io/troubleshooting/"}
tests:
  - name: no Secret
    expect: diagnosis
    logs: [{text: 'Error: secret "memberlist" not found'}]
  - name: it joins
    expect: silent
    logs: [{text: '{"level":"info","msg":"memberlist join succesfully"}'}]
