# Copy .env.example to .env, set a platform and POSTGRES_PASSWORD there, and run: docker compose up -d --build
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
      - 127.0.0.1:${PORT:-8000}:8000 # for the proxy that serves PUBLIC_URL
    depends_on:
      db:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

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
  database:
