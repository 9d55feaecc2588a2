# Settings come from .env beside this file. See docs/hosting.md.
x-app: &app
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy
  logging: &logging
    driver: local

services:
  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --maxmemory-policy noeviction
    restart: unless-stopped
    logging: *logging
    volumes:
      - redis:/data
    healthcheck:
      test: ['CMD', 'redis-cli', 'ping']
      interval: 5s
      timeout: 3s

  bot:
    <<: *app
    command: ['bot']
    environment:
      REDIS_URL: redis://redis:6379
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      MAX_TRIALS: ${MAX_TRIALS:-}
    volumes:
      - store:/data

  worker:
    <<: *app
    command: ['worker']
    environment:
      REDIS_URL: redis://redis:6379
      QUICKCHART_URL: ${QUICKCHART_URL:-}
      WORKERS: ${WORKERS:-}

volumes:
  redis:
  store:
