services:
  - type: web
    name: dice-night
    runtime: docker
    # The free plan has no disk, and would lose every table at each restart.
    plan: starter
    numInstances: 1
    healthCheckPath: /healthz
    disk:
      name: data
      mountPath: /data
      sizeGB: 1
    envVars:
      # Render forwards the visitor's address, then Cloudflare's, then its own balancer's.
      - key: TRUST_PROXY
        value: "3"
