# Untried: written on a machine with no Docker engine.
name: jiyao
services:
  app:
    build: { context: .., dockerfile: deploy/Dockerfile }
    init: true
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    environment:
      DATABASE_URL: postgresql://jiyao:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD, in letters and digits}@postgres/jiyao
      JIYAO_PUBLIC_URL: ${JIYAO_PUBLIC_URL:-http://localhost:3000}
    volumes: ["secret:/data"]
    depends_on:
      postgres: { condition: service_healthy }
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: jiyao
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=jiyao"]
      interval: 2s
      retries: 30
volumes:
  secret:
  database:
