# A small cluster on one host: an intake node, two workers, PostgreSQL and SeaweedFS.
# Put the variables that it asks for into deploy/.env, and run: docker compose -f deploy/compose.yml up --build
name: despacho

x-node: &node
  build: ..
  restart: unless-stopped
  # Long enough for a run of 20 slow steps to finish.
  stop_grace_period: 10m
  depends_on:
    postgres: { condition: service_healthy }
    bucket: { condition: service_completed_successfully }
  environment:
    DESPACHO_ENV: production
    DESPACHO_DOMAIN: ${MAIL_DOMAIN:?the domain that mail is sent to}
    DESPACHO_APP_URL: ${APP_URL:?such as https://despacho.example.com:8025}
    DESPACHO_MASTER_KEY: ${MASTER_KEY:?from openssl rand -base64 32}
    DESPACHO_DATABASE_URL: postgres://despacho:${POSTGRES_PASSWORD:?from openssl rand -hex 16}@postgres/despacho
    DESPACHO_BLOB_URL: s3://despacho/mail
    DESPACHO_LOG_FORMAT: json
    AWS_ENDPOINT_URL: http://s3:8333
    AWS_ACCESS_KEY_ID: despacho
    AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?from openssl rand -hex 16}
    OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:-}

services:
  intake:
    <<: *node
    command: [serve, --role, intake]
    ports: ["8025:8025", "25:2525"]

  worker:
    <<: *node
    command: [serve, --role, worker]
    deploy: { replicas: 2 }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: despacho
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, despacho]
      interval: 2s
      retries: 30

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # SeaweedFS 4.18 syncs neither the data nor the name of an S3 object, even with fsync on for the bucket. The
    # attribute S has the kernel sync each write. Not every file system hands it on to new files, hence the probe.
    working_dir: /data
    entrypoint:
      - sh
      - -c
      - |
        chattr -R +S .
        rm -f .probe && touch .probe && lsattr .probe | grep -q '^[^ ]*S' && rm .probe && exec "$$@"
        echo "New files in $$PWD do not get the attribute S, so a power cut would lose mail. Use ext4 or XFS." >&2
        exit 1
      - sh
      - /entrypoint.sh
    command: [server, -dir=/data, -s3, -master.telemetry=false, -master.volumeSizeLimitMB=1024, -volume.max=0]
    environment:
      AWS_ACCESS_KEY_ID: despacho
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET}
    volumes: ["s3:/data"]

  bucket:
    image: chrislusf/seaweedfs:4.18
    depends_on: [s3]
    entrypoint: [sh, /create-bucket.sh]
    command: ["s3:9333", despacho]
    volumes: ["./create-bucket.sh:/create-bucket.sh:ro"]

volumes:
  postgres:
  s3:
