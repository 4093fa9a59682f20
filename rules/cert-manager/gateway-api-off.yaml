id: cert-manager/gateway-api-off
severity: critical
doc: cert-manager's Gateway API support is not turned on, or the Gateway API's CRDs were missing when it started.
log:
  match: '(?i:the Gateway API CRDs do not seem to be present|gateway api is not enabled)'
when: it.persists
subject: gateway api off
title: cert-manager's Gateway API support is not turned on, or the Gateway API's CRDs were missing when it started
summary: >-
  It needs both, and looks for the CRDs only at its start.
fix: |
  1. Install the CRDs, set `config.enableGatewayAPI=true` in the chart's values, and restart cert-manager.
verify: '{{template "certificates-ready"}}'
references:
  - {title: Annotated Gateway resource, url: "https://cert-manager.io/docs/usage/gateway/"}
tests:
  - name: a solver
    expect: diagnosis
    logs: [{text: 'couldn''t Present challenge shop/web-1: gateway api is not enabled'}]
  - name: it is on
    expect: silent
    logs: [{text: '"enabling the sig-network Gateway API certificate-shim and HTTP-01 solver"'}]
