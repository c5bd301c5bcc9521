#include "io/paths.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

io_path io_path_in(const char *folder, const char *format, ...)
{
    char name[NAME_MAX + 1];
    va_list arguments;
    va_start(arguments, format);
    int name_length = vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);

    io_path path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    if (!folder[0] || name_length > NAME_MAX || length >= PATH_MAX)
        path.text[0] = '\0';
    return path;
}

/* The rules count an empty or relative value as unset. */
static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : "";
}

static io_path xdg_folder(const char *variable, const char *under_home)
{
    const char *base = absolute_variable(variable);
    return base[0] ? io_path_in(base, "nonet")
                   : io_path_in(absolute_variable("HOME"), "%s/nonet", under_home);
}

io_path io_state_folder(void)
{
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

io_path io_config_folder(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

io_path io_parent_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    io_path parent;
    int length = !slash ? 0 : slash == path ? 1 : (int)(slash - path);
    snprintf(parent.text, sizeof parent.text, "%.*s", length, path);
    return parent;
}

nonet_phrase io_path_name(const char *path)
{
    const char *home = absolute_variable("HOME");
    size_t length = strlen(home);
    if (length > 1 && strncmp(path, home, length) == 0 && path[length] == '/')
        return nonet_phrase_of("~%s", path + length);
    return nonet_phrase_of("%s", path);
}
