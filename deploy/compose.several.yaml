# Three servers on one PostgreSQL, behind HAProxy:
#   DATABASE_PASSWORD=... docker compose -f deploy/compose.several.yaml up --detach
name: invaders-several

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    PGPASSWORD: ${DATABASE_PASSWORD:?give the database a password}
  volumes:
    - ./several.toml:/etc/invaders-online/server.toml:ro
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536

services:
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: invaders
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?give the database a password}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=invaders]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # The addresses are those in haproxy.cfg and several.toml.
  balancer:
    image: haproxy:2.6
    ports:
      - "7845:7845"
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    networks: {default: {ipv4_address: 172.28.78.10}}
    restart: unless-stopped
    ulimits:
      nofile: 131072
  one:
    <<: *server
    networks: {default: {ipv4_address: 172.28.78.11}}
  two:
    <<: *server
    networks: {default: {ipv4_address: 172.28.78.12}}
  three:
    <<: *server
    networks: {default: {ipv4_address: 172.28.78.13}}

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.78.0/24
          ip_range: 172.28.78.128/25

volumes:
  database:
