# One server, with its page at https://DOMAIN/:
#   DOMAIN=play.example.org docker compose -f deploy/compose.https.yaml up --detach
name: invaders

services:
  server:
    extends: {file: compose.yaml, service: server}
    command: [--web-url, "https://${DOMAIN}/"]
    volumes:
      - ./https.toml:/etc/invaders-online/server.toml:ro
    networks: {default: {ipv4_address: 172.28.78.11}}

  # Its address is the one in https.toml.
  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?give the name that leads to this machine}
      SERVERS: 172.28.78.11:7845
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: {default: {ipv4_address: 172.28.78.9}}
    restart: unless-stopped
    logging:
      driver: local
      options: {max-size: 10m, max-file: "3"}

# Without IPv6 here, Docker passes IPv6 players on itself, and they all seem to have one address.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.28.78.0/24
          ip_range: 172.28.78.128/25
        - subnet: fd5b:7845:1::/64

volumes:
  data:
  certificates:
