// `tacit serve`: the local web page.
#pragma once

// argv[0] is the command's name. Runs until SIGINT or SIGTERM, and returns the exit status.
int command_serve(int argc, char **argv);
