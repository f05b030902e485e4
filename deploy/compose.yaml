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

volumes:
  data:
