// The commands. argv[0] is the command's name, and the result is the exit status.
#pragma once

int command_learn(int argc, char **argv);
int command_read(int argc, char **argv);
int command_solve(int argc, char **argv);
int command_prefer(int argc, char **argv);
int command_check(int argc, char **argv);
int command_compare(int argc, char **argv);
int command_init(int argc, char **argv);
int command_add(int argc, char **argv);
int command_carry(int argc, char **argv);
int command_export(int argc, char **argv);
