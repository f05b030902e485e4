# Adds the page at https://DOMAIN/ to three servers:
#   DOMAIN=play.example.org DATABASE_PASSWORD=... docker compose \
#     -f deploy/compose.several.yaml -f deploy/compose.several-https.yaml up --detach
x-server: &server
  command: [--web-url, "https://${DOMAIN}/"]

services:
  one: *server
  two: *server
  three: *server
  caddy:
    extends: {file: compose.https.yaml, service: caddy}
    environment:
      SERVERS: 172.28.78.11:7845 172.28.78.12:7845 172.28.78.13:7845

volumes:
  certificates:
