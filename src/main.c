#include "cli/cli.h"
#include "ui/app.h"

int main(int argc, char **argv)
{
    return cli_run(argc, argv, ui_play);
}
