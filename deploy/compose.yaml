# cp .env.example .env, fill it in, then: docker compose up -d --build
name: awas

x-awas: &awas
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    AWAS_SECRET_KEY: ${AWAS_SECRET_KEY:?set it in .env}
    AWAS_REDIS_URL: redis://redis:6379
    AWAS_DATABASE_URL: ${AWAS_DATABASE_URL:-postgresql://awas:${POSTGRES_PASSWORD:-awas}@postgres/awas}
    AWAS_DATA_DIR: /data
    AWAS_RULES_DIR: /rules
    AWAS_TRUSTED_PROXIES: "*" # Only Caddy can reach the web containers.
  volumes:
    - data:/data
    - ./rules:/rules:ro
  networks: [default, store]
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_started # Families are answered without it.
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import urllib.request as r; r.urlopen("http://127.0.0.1:8000/readyz")
    interval: 30s
    timeout: 10s
    start_period: 30s
  restart: unless-stopped
  stop_grace_period: 60s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # It rotates; the default does not.

services:
  web: *awas

  worker:
    <<: *awas
    command: worker --host 0.0.0.0 --port 8000

  redis:
    image: redis:7-alpine
    # An acknowledged message must survive a crash, and must never be evicted to make room.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --save ""
    volumes:
      - redis:/data
    networks: [store]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 5m
    restart: unless-stopped

  postgres:
    image: postgres:15-alpine
    environment:
      POSTGRES_USER: awas
      # Like Redis, it is on a network that only Awas is on.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-awas}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [store]
    healthcheck:
      test: pg_isready -U awas
      interval: 10s
    restart: unless-stopped
    logging:
      driver: local

  caddy:
    image: caddy:2-alpine
    environment:
      AWAS_PUBLIC_URL: ${AWAS_PUBLIC_URL:?set it in .env}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on: [web]
    restart: unless-stopped
    logging:
      driver: local

networks:
  store:
    internal: true

volumes:
  caddy:
  data:
  postgres:
  redis:
