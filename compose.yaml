services:
  tinstar:
    build: .
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the token in a .env file beside this one}
      # A path in .env would be one on the host, and the games would be lost with the container.
      TINSTAR_DATABASE: /data/tinstar.sqlite3
    volumes:
      - data:/data
    # Discord resets the token of a bot that logs in 1,000 times a day, so restarts are capped.
    restart: on-failure:20

volumes:
  data:
