# Put DISCORD_TOKEN in .env, and run: docker compose up -d
# docs/where-to-host.md has the rest.
name: tallgrass

services:
  bot:
    build: .
    env_file: .env
    environment:
      # A POSTGRES_PASSWORD in .env moves the bot from SQLite to the server below.
      DATABASE_URL: ${DATABASE_URL:-${POSTGRES_PASSWORD:+postgres://tallgrass@postgres/tallgrass}}
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      # On PostgreSQL, this is what turns the daily backups on.
      BACKUP_DIR: ${BACKUP_DIR:-/app/storage/backups}
    volumes:
      - storage:/app/storage
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    logging:
      # Unlike the default driver, this one deletes old logs.
      driver: local

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: tallgrass
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tallgrass]
      interval: 5s
      start_period: 60s
    restart: unless-stopped
    logging:
      driver: local

volumes:
  storage:
  postgres:
