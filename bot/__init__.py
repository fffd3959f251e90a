"""The application: command line, client, referee, courier, screens and the offline Discord."""
