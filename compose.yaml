# Copy .env.example to .env, set PUBLIC_URL and POSTGRES_PASSWORD there, and run: docker compose up -d
# With a proxy of your own, or no PUBLIC_URL, leave Caddy out: docker compose up -d bot
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://streetjack@db/streetjack
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env} # outside the URL, so it needs no escaping
      PORT: "8000"
      LISTEN_ADDRESS: 0.0.0.0 # inside the container
    ports:
      - 127.0.0.1:${PORT:-8000}:8000 # for a proxy or tunnel of your own
    depends_on:
      db:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  caddy:
    image: caddy:2
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost}
      BOT_ADDRESS: bot:8000
    # Caddy would take a slash at the end of the address for a path.
    command: [sh, -c, 'PUBLIC_URL=$${PUBLIC_URL%/} exec caddy run --config /etc/caddy/Caddyfile']
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

  db:
    image: postgres:15
    environment:
      POSTGRES_USER: streetjack
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, streetjack]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  certificates:
  database:
