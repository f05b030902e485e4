# Three servers on one PostgreSQL, behind HAProxy:
#   DATABASE_PASSWORD=... docker compose -f deploy/compose.several.yaml up --detach
name: invaders-several

x-logging: &logging
  driver: local
  options: {max-size: 10m, max-file: "3"}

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
  logging: *logging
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
    logging: *logging

  # The addresses are those in haproxy.cfg and several.toml.
  balancer:
    image: haproxy:2.6
    ports:
      - "7845:7845"
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    networks: {default: {ipv4_address: 172.28.78.10}}
    restart: unless-stopped
    logging: *logging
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

# Without IPv6 here, Docker passes IPv6 players on itself, and they all seem to have one address.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.28.78.0/24
          ip_range: 172.28.78.128/25
        - subnet: fd5b:7845:2::/64

volumes:
  database:
