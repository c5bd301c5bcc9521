/* nonet(1), on standard output. */
#ifndef NONET_TOOLS_MAN_PAGE_H
#define NONET_TOOLS_MAN_PAGE_H

void write_man_page(void);

#endif
