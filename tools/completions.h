/* Each writes a shell's completions to standard output. */
#ifndef NONET_TOOLS_COMPLETIONS_H
#define NONET_TOOLS_COMPLETIONS_H

void write_bash(void);
void write_zsh(void);
void write_fish(void);

#endif
