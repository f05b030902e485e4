# One server, with SQLite: docker compose -f deploy/compose.yaml up --detach
name: invaders

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports:
      - "7845:7845"
    volumes:
      - data:/var/lib/invaders-online
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    logging:
      driver: local
      options: {max-size: 10m, max-file: "3"}

# Without IPv6 here, Docker passes IPv6 players on itself, and they all seem to have one address.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd5b:7845:1::/64

volumes:
  data:
