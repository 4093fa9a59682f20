id: ingress/metallb-no-address
severity: critical
doc: MetalLB has no address to give to a LoadBalancer Service.
log:
  match:
    - '[Ff]ailed to allocate IP for "(?P<service>[^"]+)": (?P<why>.+)'
    - '"error":"(?P<why>no available IPs)".*"msg":"IP allocation failed"'
  from: [metallb, metallb-controller]
let:
  requested: it.match.why.matches("not allowed in config|sharing key|also in use|already in use")
about: {owner: 'it.match.service.replace("/", "/Service/")'}
subject: '{{.match.service}}'
title: 'MetalLB gives no address to {{with .match.service}}the Service {{.}}{{else}}a Service{{end}}: {{clip .match.why}}'
summary: >-
  {{if .requested}}The address that the Service asks for is in no pool, or another Service has it.{{else}}No IPAddressPool exists, all its addresses are taken, or none serves this Service.
  Since 0.13 MetalLB ignores its old ConfigMap.{{end}} The Service stays `<pending>`.
fix: |
  1. Compare the pools with the addresses in use. Then create or widen a pool in MetalLB's namespace, with an advertisement, or change the Service's request:
     ```
     kubectl get ipaddresspools,l2advertisements,bgpadvertisements -A
     kubectl get services -A | grep LoadBalancer
     ```
verify: '`kubectl get services -A` shows an external address for it.'
references:
  - {title: Troubleshooting MetalLB, url: "https://metallb.io/troubleshooting/"}
tests:
  - name: no pool
    expect: diagnosis
    says: [IPAddressPool]
    logs: [{text: 'Failed to allocate IP for "shop/web": no available IPs'}]
  - name: it gets one
    expect: silent
    logs: [{text: 'Assigned IP ["192.0.2.200"]'}]
