id: pki/service-address-not-in-certificate
severity: critical
doc: The apiserver's certificate lacks the address of the kubernetes Service.
each: missingNames.filter(m, m.reason == "service")
let:
  ranges: serviceRanges
  held: serviceRanges.exists(r, r.uncovered && r.apiServiceGone)
evidence: ['held ? serviceCIDRs : []']
about: {address: it.host, file: it.cert.file}
causes: [pod-api-down, service-range-moved]
explains: [{rule: pki/name-rejected, same: [address]}]
subject: '{{.host}}'
title: >-
  {{if .held}}The Service range change is unfinished: no ServiceCIDR contains {{.host}}, and the apiserver's certificate `{{base .cert.file}}`{{on .nodes}} has no SAN for it
  {{- else}}The apiserver's certificate `{{base .cert.file}}`{{on .nodes}} has no SAN for {{.host}}, the address of the `kubernetes` Service{{end}}
summary: >-
  {{if .held}}The `kubernetes` Service is gone, so pods cannot reach the API, and without a ServiceCIDR it cannot come back at {{.host}}.
  Once it does, their TLS checks will fail, since `{{.cert.file}}` is valid only for {{.cert.ipAddresses}}.
  {{- else}}Pods reach the API at {{.host}}, and `{{.cert.file}}` is valid only for {{.cert.ipAddresses}}. So every client in a pod, the CNI included, fails its TLS check.{{end}}
  {{if gt (len .lacking) 1}}In all it lacks {{.lacking}}, and the fix adds each.{{end}}
  {{with .range}}The Service range is `{{.}}`, and the certificate was issued for another.{{end}}
fix: |
  {{template "add-name" .}}
  {{range .ranges}}{{template "move-services" .}}{{end}}
  {{template "restart-pods"}}
verify: |
  {{template "where" .nodes}} the certificate that is served has the address:
  ```
  openssl s_client -connect 127.0.0.1:{{or (index (index .servers 0).flags "secure-port") "6443"}} </dev/null 2>/dev/null | openssl x509 -noout -text | grep -F {{.host}}
  ```
references:
  - title: 'Kubernetes: Default ServiceCIDR Reconfiguration'
    url: https://kubernetes.io/docs/tasks/network/reconfigure-default-service-ip-ranges/
  - title: 'Kubernetes: All certificates'
    url: https://kubernetes.io/docs/setup/best-practices/certificates/#all-certificates
tests:
  - name: the Service came back in a new range
    expect: diagnosis
    says: ['"serviceSubnet":"10.17.0.0/16"', '"certSANs":["10.17.0.1","10.96.0.1"]', init phase certs apiserver --config, get service kube-dns]
    never: [pki/etcd, ServiceCIDR]
    explains: [pki/name-rejected, flags/service-outside-range]
    facts:
      distribution: kubeadm
      launches: &server [{node: cp-1, component: kube-apiserver, kind: process, args: [--tls-cert-file=/k/apiserver.crt, --service-cluster-ip-range=10.17.0.0/16, --advertise-address=192.0.2.11]}]
      pkiFiles: [{node: cp-1, path: /k/apiserver.crt, certificates: [{ipAddresses: [10.96.0.1, 192.0.2.11], dnsNames: [cp-1, kubernetes]}]}]
      services: &services
        - {namespace: default, name: kubernetes, clusterIPs: [10.17.0.1]}
        - {namespace: kube-system, name: kube-dns, clusterIPs: [10.96.0.10]}
    logs: [{node: cp-1, pod: kube-system/calico-1, component: calico, text: 'x509: certificate is valid for 10.96.0.1, 192.0.2.11, not 10.17.0.1'}]
  - name: from 1.33 the Service does not come back
    expect: diagnosis
    says: [no ServiceCIDR contains 10.17.0.1, get service kube-dns, clusterDNS]
    explains: [flags/service-cidr-has-old-range]
    facts:
      distribution: kubeadm
      launches: *server
      pkiFiles: [{node: cp-1, path: /k/apiserver.crt, certificates: [{ipAddresses: [10.96.0.1, 192.0.2.11]}]}]
      serviceCIDRs: [{name: kubernetes, cidrs: [10.96.0.0/16]}]
      services: [{namespace: kube-system, name: kube-dns, clusterIPs: [10.96.0.10]}]
  - name: the certificate has both addresses
    expect: silent
    facts: {launches: *server, services: *services, pkiFiles: [{node: cp-1, path: /k/apiserver.crt, certificates: [{ipAddresses: [10.96.0.1, 10.17.0.1]}]}]}
